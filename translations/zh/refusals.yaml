# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: 中枢拒绝了此请求
    bad_request: 请求无效
    too_large: 请求过大
    retained: 该命令发布时带有 retain 标志
    unknown_device: 中枢不认识该设备
    unknown_command: 该设备没有此命令
    bad_params: 缺少某个值，或该值不适用于此设备
    state_unknown: 该命令取决于设备状态，而状态未知
    no_targets: 那里没有设备接受此命令
    id_in_use: 该 ID 已被使用
    over_budget: 短时间内的命令过多
    queue_full: 目前已没有空间
    too_many_pending: 待处理的请求过多
    too_many_goals: 已计划的事项过多
    away: 中枢所需的连接已断开
    stale_fence: 该任务已不再占用此设备
    leased: 有任务正在使用该设备
    storage: 账本无法写入
    conflict: 当前无法这样做，或情况已有变化
    no_device: 家庭网络中的该地址没有音箱或打印机响应
    bad_file: 文件为空、被截断或被修改
  # By the hub's very words.
  detail:
    the hub does not keep codes: 中枢不保存密码
    another import is under way: 另一项导入正在进行
    the device is gone: 该设备已不存在
    it does not answer: 设备没有响应
    the send was not acknowledged in time: 发送未及时得到确认
    the broker did not answer in time: MQTT 代理未及时响应
    Home Assistant did not get it in time: Home Assistant 未及时收到
    Home Assistant went away: 与 Home Assistant 的连接已断开
    Zigbee2MQTT went away: 与 Zigbee2MQTT 的连接已断开
