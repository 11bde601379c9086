# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: 刚刚
  loading: 正在加载
  close: 关闭
  cancel: 取消
  more: "显示更多（{more}）"
  code: 密码
  sends: "尝试 {attempts} 次"
  no_reading: 暂无读数
  believed: 未确认
  unconfirmed: 新设备，未确认
  no_driver: 没有驱动
  low: "{supply}不足"
  no_commands: 还没有命令。每条命令及其实际结果都会显示在这里。
  no_own_commands: 你还没有发出过命令。
  mended: 已由中枢重发
  put_right: 已补救
  paused: Attest Hub 已暂停，不再监测和重试，只对重要设备发出警报。
  no_approvals: 没有待决定的事项。
  away: Attest Hub 没有响应，显示的内容可能已过时。正在重试…
  never_reached: 此浏览器无法连接 Attest Hub。它在运行吗？正在重试…
  connection_away: "连接已断开：{name}。命令会等待连接恢复，直至过期。"
  storage: 账本无法写入，因此不接受任何命令。磁盘是否已满？
  owner: 所有者
  error:
    other: "操作未成功：{detail}。"
    unreachable: Attest Hub 没有响应。
    unauthorized: Attest Hub 不接受此次登录。
    forbidden: 你的角色无权这样做。
    not_found: 该项已不存在，可能有人先处理了。
    too_many_guesses: 错误次数过多，请稍等。
    invalid: 输入的内容有误，请检查后重试。
    too_big: 输入的内容过长或过大。
    too_small: 输入的内容有缺漏或过小。
    unknown_device: 中枢不认识该设备。
    too_large: 内容过大。
    internal: 中枢内部出错，详情见其日志。
  outcome:
    requested: 已收到
    held: 需要审批
    waiting: 等待中
    admitted: 排队中
    started: 发送中
    completed: 检查中
    verified: 已验证
    failed: 失败
    uncertain: 不确定
    sent: 已发送
    already: 无变化
    superseded: 已被取代
    refused: 已拒绝
    expired: 已过期
    cancelled: 已撤回
  grade:
    controller: 据 Home Assistant 报告
    z2m: 据 Zigbee2MQTT 报告
    tool: 据其驱动报告
    device: 据设备报告
    witness: 有传感器见证
    person: 有人亲眼看到
  tap:
    sure: "{what}？"
    guarded: 此操作可能打开家门，或已被标记为有风险。不会再询问其他人。
    unknown: 中枢无法判断这会触发什么。不会再询问其他人。
    external: 此操作的影响超出家庭范围，且无法撤回。
    asks: 需要先得到成人同意。
    ask: 申请
    waiting:
      offline: 等待设备上线
    failed:
      offline: 失败：设备离线
      fault: 失败：设备故障
      stalled: 失败：中途卡住
    uncertain:
      echo: 已发送，未确认
      unobservable: 已发送，未确认
    refused:
      denied: 已被成人拒绝
    expired:
      not_decided: 无人及时批准
      away: 已过期：无连接
  risk:
    routine: 常规
    guarded: 受保护
    external: 对外
    exposed: 已向 Assist 公开
    unknown: 作用未知
  control:
    lock: 上锁
    unlock: 解锁
    open_valve: 打开
    close_valve: 关闭
    alarm_arm_away: 布防
    alarm_disarm: 撤防
    start: 启动
    return_to_base: 回充
    press: 按下
    print: 打印…
    cancel_job: 取消
    turn_on: 运行
  approval:
    approve: 批准
    deny: 拒绝
    confirm: 确认
    ignore: 忽略
    "yes": 是
    "no": 否
    left: "剩余 {left}"
    waiting: 正在等待成人决定。
    over: 此请求已不再等待。
    always: "始终允许{name}这样做"
    always_shared:
      broker: 任何能向 MQTT 服务器发布消息的人都能使用此权限。
      others: 其他人也以此名义操作，同样能使用此权限。
    news: "需要审批：{what}"
  goal:
    scheduled: "{left}后开始"
    trying: "尝试中，剩 {left}"
    running: "{left}后结束"
    held: "保持中，剩 {left}"
    due: "{left}后到时"
    ending: 已到时，尚未完成
    on_time: 最长开启时间
    then: "然后：{what}"
    cancel: 取消
    leaves: 取消后设备保持现状：开着的会继续开着。
  why:
    title: 为什么？
    none: 据中枢所知，没有发给此设备的命令。
    by_others: 上一条命令是别人发出的，只有成人能查看。
    truncated: 更早的原因已省略。
    withdraw: 撤回
    settle: 中枢没能看到结果。你看到了吗？
    did: 成功了
    did_not: 没成功
card:
  name:
    card: Attest Hub
    tile: Attest Hub 磁贴
    badge: Attest Hub
  description:
    card: 审批，以及每条命令的实际结果。
    tile: 单个设备，以及点按后的实际结果。
    badge: 是一切正常，还是有事需要你处理。
  badge:
    loading: Attest Hub
    away: 中枢无响应
    approvals: "{count} 项待审批"
    troubles: "{count} 项需留意"
    stopped: 中枢不接受命令
    disconnected: 连接已断开
    paused: 中枢已暂停
    well: 一切正常
    running: 中枢运行中
    nothing: 没有需要你处理的事。
  approvals: 审批
  devices: 设备
  goals: 已计划
  troubles: 仍需留意
  recent: 最近的命令
  no_device: "中枢不认识 {name}。请编辑卡片，另选一个。"
  hidden_device: "你无权查看 {name}。请向 Attest Hub 的所有者申请。"
  guest: "访客只能查看部分内容，不能操作。如需更多权限，请让所有者在 Attest Hub 的“设置 > 成员”中更改{name}的角色。"
  choose_device: 请编辑卡片并选择设备。
  label:
    title: 标题
    name: 名称
    entity: 实体
    device: 或中枢自己的某个设备
    entities: 实体
    devices: 中枢自己的设备
    recent: 最近的命令
    goals: 显示已计划的事项
    approvals: 显示审批
  invalid:
    title: title 必须是文本。
    name: name 必须是文本。
    entity: entity 必须是一个实体 ID。
    device: device 必须是一个设备 ID。
    entities: "entities 必须是最多含 {devices} 个实体 ID 的列表。"
    devices: "devices 必须是最多含 {devices} 个设备 ID 的列表。"
    approvals: approvals 必须是 true 或 false。
    goals: goals 必须是 true 或 false。
    recent: "recent 必须是 0 到 {recent} 之间的整数。"
