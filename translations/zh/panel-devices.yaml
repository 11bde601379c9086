# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: 匹配项
    none: 没有匹配的设备。
    more: "还有 {more} 个。输入文字可缩小范围。"
    gone: "{id}（未找到）"
    remove: "移除{name}"
  devices:
    yours: 家中设备
    search: 按名称、区域或标签搜索
    show: 显示
    filter:
      commanded: 可控制
      troubled: 需留意
      offline: 离线
      guarded: 需要审批
      blind: 无法确认
      all: 全部（含传感器）
    area: 区域
    any_area: 所有区域
    count: "{count} 个设备"
    show_all: 显示所有设备
    confirms: 确认方式
    success: 成功率
    blind: 无法确认
    success_of: "{total, plural, =1 {上一条命令{done, plural, =0 {未验证} other {已验证}}} other {最近 # 条命令中有 {done} 条已验证}}"
    answers_in: "响应通常需要 {time}"
    none: 没有你有权查看的设备。所有者可以连接 Home Assistant，或为你更换角色。
  one:
    missing: "你有权查看的设备中没有 {id}。"
    all_devices: 所有设备
    no_area: 未分配区域
    why: 为什么是这个状态？
    findings: 需留意
    goals: 已计划
    commands: 命令
    all_commands: 它的全部命令
    settings: 设置
    evidence: 命令如何得到确认
    grade:
      none: 中枢会发送命令，但看不到是否成功。
      controller: 这通常是准确的，但并非设备自己的报告。
      device: 每条命令之后，中枢都会收到设备的报告。
      witness: 由独立的传感器检查，这是最可靠的方式。
    better:
      witness: 可以用传感器来检查
      witness_help: 插座的功率或门磁能反映实际情况。
      choose: 选择传感器
      suggested: 这个传感器也许能检查它
      together: "{of} 次中有 {together} 次两者同时变化。"
      tie: 使用它
      echo: 可以让它自行上报
      echo_help: 设备还没响应，Zigbee2MQTT 就把命令显示为已完成。
    last:
      again: 重试
      dismiss: 已处理
      settle: 成功了吗？
      details: 详情
    finding:
      new: 还没有人确认它
      new_help: 成人确认它是家里的设备后，它才会收到命令。
      offline: 它已离线
      offline_help: 请检查它的供电和连接。
      important: 它可能很重要
      unknown: 中枢不知道它的作用
      unknown_help: 因此每条命令都需要审批。它能打开家门或造成危害吗？
      do:
        review: 查看
        unpowered: 它常被墙壁开关断电
        muted: 免打扰
        sensor: 显示传感器
        auto_retry: 开启自动重试
        important: 标记为重要
        unimportant: 不重要
        routine: 它没有危险
        guarded: 继续询问
    important:
      title: 重要
      help: 一旦失败，立即通知成人的手机。
    auto_retry:
      title: 自动重试
      help: 如果它漏执行了 Home Assistant 的调用，中枢会在无害的前提下重发。
      always: 它的命令都经由中枢发送，中枢会在无害的前提下重发。
      excepted: 已关闭，因为它的区域或标签被排除在外。
    on_time:
      title: 最长开启时间
      help: 无论是谁打开的，开启达到这一时长后，中枢都会将它关闭。
      minutes: 分钟
      at_most: "最长 {time}"
      none: 不限
    witness:
      title: 见证传感器
      none: 没有传感器检查它
      help: 见证传感器是一个独立的传感器，例如插座的功率或门磁。它的报告优先于设备自己的报告。
      sensor: 传感器
      now: "传感器当前值：{value}。"
      state: 设备状态为
      test: 条件是传感器
      above: 高于
      below: 低于
      value: 值
      lag: 允许传感器滞后的秒数
      unfit: 该传感器无法检查此设备。请选择自行测量的传感器，而不是由其他传感器推算出来的。
      rule:
        is: "{sensor}为“{value}”时，设备{state}。"
        above: "{sensor}高于 {value} 时，设备{state}。"
        below: "{sensor}低于 {value} 时，设备{state}。"
    risk:
      title: 风险
      some: "需要审批：{some}"
      custom:
        name: 按命令分别设置
        help: 所有者已为它的部分命令分级。
      usual:
        name: 按同类设备的默认规则
        help: 解锁需要审批，开关灯则不需要。
      routine:
        name: 常规
        help: 它的命令无需审批。
      guarded:
        name: 受保护
        help: 它的命令需要成人审批。
      external:
        name: 对外
        help: 它的命令每次都需要审批，不能“始终允许”。
    mute:
      title: 免打扰
      until: "免打扰至 {time}"
      none:
        name: 关闭免打扰
        help: 它失败时会通知你。
      snoozed:
        name: 一天
        help: 明天恢复通知。
      unpowered:
        name: 常被墙壁开关断电
        help: 它离线时不会通知你。
      muted:
        name: 始终
        help: 它的命令仍会列出。
    trust:
      title: 状态的来源
      none:
        name: 让中枢自行判断
        help: 适用于几乎所有设备。
      reported:
        name: 由设备上报
        help: 它显示的状态可作为证据。
      acknowledged:
        name: 设备只应答命令
        help: 如果可以，中枢会在事后向它查询。
      assumed:
        name: 只是假定的状态
        help: 它在命令之后显示的状态不能证明什么。
  network:
    title: 发现的设备
    tab: "{count, plural, =0 {已发现} other {已发现（# 个新设备）}}"
    confirm_all: "确认全部 {count} 个"
    forget_sure: "忘记{name}？"
    forget_help: 在重新被发现并确认之前，它不会收到命令。
    add_title: 按地址添加
    add_help: "用于未被发现的音箱或打印机，例如 192.168.1.20 或 ipp://192.168.1.20/ipp/print。"
    not_one: 无法这样合并。两者都必须是已确认的单个设备，且要保留来自 Home Assistant 的那一个。
    found_help: 名称和型号均由设备自己提供。经你确认或已在 Home Assistant 中的设备才会收到命令。
    none: 尚未发现音箱或打印机。选项中开启设备发现时，中枢会持续查找。
    address: 地址
    add: 添加
    forget: 忘记
    undo: 撤销
    url: 要播放的 URL
    play: 播放
    standing:
      new: 新设备
      confirmed: 已确认
      ignored: 已忽略
    offline: 离线
    capability:
      plays_audio: 可播放音频
      plays_video: 可播放视频
      shows_images: 可显示图片
      prints: 可打印
    services: "没有驱动的服务：{count}"
    merges_title: 合并重复列出的设备
    merges_help: 同一设备可能有两种连接方式，例如经由 Home Assistant 和直接连接。合并后只列出一次，并沿用较高的风险级别。
    by_registry: "已合并：{count}"
    same_as: "与{name}是同一设备"
    route: 重复的一项
    into: 要保留的一项
    merge: 合并
    echoes_title: Zigbee2MQTT 的回显
    echoes_help: 设备还没上报，Zigbee2MQTT 就把命令显示为已完成。关闭这种回显后，中枢得到的是设备自己的报告，但从不上报的设备在 Home Assistant 中会显示过时的状态。
    echoes: 有回显，中枢会在每条命令后向它查询
    only_echoes: 有回显，且无法查询
    reports: 自行上报
    echo_off: 关闭回显
    echo_on: 开启回显
