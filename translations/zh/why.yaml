# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: 中枢已启动。
  policy: "{who}设置了允许此操作的策略。"
  renamed: 该策略已随实体转到新的 ID。
  heard: "中枢听到{who}说：“{text}”"
  usage: "{purpose}（{model}）用时 {seconds} 秒，消耗 {tokens} 个词元。"
  usage_unknown: "{purpose}（{model}）用时 {seconds} 秒，词元数未知。"
  purpose:
    planner: 规划器
    reader: 阅读器
    embedding: 搜索
  request: "{who}请求：{what}。"
  sent_once:
    door: 只发送一次，因为该设备可能控制着门。所有者可以复核。
    pulse: 只发送一次，因为曾看到该设备自行复位。
    toggle: 只发送一次，因为再发一次可能会抵消第一次。
  watched: "{who}调用了：{what}。中枢只作监测。"
  watched_through: "{who}通过{through}调用了：{what}。中枢只作监测。"
  mends: "中枢重发了{who}的调用：{what}。"
  step: "中枢替{who}尝试：{what}。"
  owed:
    ending: "{who}设定的目标应在结束时执行：{what}。"
    undo: "{who}要求保持期间，{against}改变了它的状态，因此中枢着手改回：{what}。"
    on_time: "已达到最长开启时间：{what}。"
  timing:
    after: "计划在 {time}后开始。"
    at: "计划在 {time} 开始。"
    within: "计划尝试 {time}。"
    for: "计划持续 {time}。"
    until: "计划持续到 {time}。"
    hold: 在此期间不允许自动化改变它。
  duration:
    seconds: "{count} 秒"
    minutes: "{count} 分钟"
    hours: "{count} 小时"
  held: "已转入等待审批。{why}"
  approve: "{who}批准了。"
  deny: "{who}拒绝了。"
  approve_by_phone: "{who}在手机上批准了。"
  deny_by_phone: "{who}在手机上拒绝了。"
  testimony: "{who}说明了实际结果。"
  own_request: "{who}已登录，因此请求本身即视为批准。"
  confirmed: 设备已确认，请求继续执行。
  shared: 已有相同的命令在执行，此请求与其共用结果。
  attempt: "开始第 {attempt} 次尝试。"
  after_miss: "状态仍是“{shown}”，因此开始第 {attempt} 次尝试。"
  after_silence: "没有响应，因此开始第 {attempt} 次尝试。"
  more_attempts: "如此反复，直到第 {attempt} 次尝试。"
  checkpoint: 发送到达了一个检查点。
  handover: "发送未完成：{detail}"
  reading: "设备上报：{shown}。"
  resumed: 重启后重新读取了设备。
  task:
    open: "{who}布置了任务。"
    accepted: "{who}承接了任务，并占用了相关设备。"
    reported: "{who}汇报了任务情况。"
  import: 以下内容是导入的，出自另一份账本，均非本中枢所见。
  restored: 已从备份还原。
  hidden: "（已抹除，或你无权查看。）"
cause:
  asked: "这是{who}在{ago}要求的"
  through: "这是{who}在{ago}通过{through}操作的"
  goal: "这是{who}设定的目标在{ago}执行的"
  goal_ended: "{who}为它设定的时间在{ago}到了"
  fault: "这是{who}在{ago}发出的命令造成的"
  unsure: "它在{ago}发生变化，距{who}的命令已有一段时间，所以原因是那条命令或某个开关"
  thermostat: "{who}在{ago}切换了它"
  device: "它在{ago}发生变化，但没有对应的命令，所以原因是开关、遥控器或设备自身"
  returned: "它离线后在{ago}重新上线，当时就是这样"
  unwatched: 它是在中枢没有监测时变化的
  unknown: 中枢没有看到它变化过
  withheld: 上一条命令是别人发出的
  trigger:
    entity: "由{entity}触发"
    time: 由时间触发
    sun: 由太阳位置触发
    start: 由 Home Assistant 启动触发
    mqtt: 由 MQTT 消息触发
    event: 由事件触发
    webhook: 由 Webhook 触发
    tag: 由扫描标签触发
  not:
    lost: "{who}在{ago}发送了命令，但{outcome}"
    error: "{who}在{ago}因{error}而停止"
    condition: "{who}在{ago}被触发，但被{condition}拦下了"
    other_branch: "{who}在{ago}运行过，但没有执行到那一步"
    step_disabled: "{who}在{ago}运行过，但它的步骤 {step} 已禁用"
    busy: "{who}在{ago}被触发，但当时上一次运行还没结束"
    running: "{who}在{ago}被触发，还没有执行到那一步"
    stopped: "{who}在{ago}被触发，但在那一步之前被停止了"
    switched_off: "{who}已关闭"
    broken: "Home Assistant 无法加载{who}"
    sent: "{who}在{ago}发送了命令，但中枢没有能证明结果的证据"
    done: "{who}上一次这样做是在{ago}，并且成功了"
    not_triggered: "{who}上一次运行是在{ago}，Home Assistant 中没有会这样做的运行轨迹"
    never_triggered: "{who}从未被触发过"
    no_trace: "{who}没有 ID，因此 Home Assistant 不保存它的轨迹"
    unread: "无法读取{who}的轨迹"
    in_script: "{told}（在{script}中）"
    none: 中枢没有找到会这样做的自动化
  condition:
    entities: "有关{entities}的条件"
    time: 时间条件
    sun: 太阳条件
    template: 模板条件
    other: 某个条件
  error:
    unknown_action: 动作不存在
    template: 模板出错
    invalid_data: 动作的数据无效
    timeout: 超时
    other: 出错
  lost:
    offline: 设备当时离线
    failed: 设备没有执行
    uncertain: 设备没有响应
    superseded: 它被其他操作取代了
    refused: 中枢拒绝了它
    expired: 命令过期了
    cancelled: 命令被取消了
  ask:
    "on": 为什么没有开启？
    "off": 为什么没有关闭？
    open: 为什么没有打开？
    closed: 为什么没有关上？
    locked: 为什么没有上锁？
    unlocked: 为什么没有解锁？
    any: 相关自动化做了什么？
  incomplete:
    withheld: 只有成人才能询问自动化做了什么
    away: Home Assistant 未连接，无法读取自动化
    busy: 暂时无法读取自动化，请稍后再问
    unread: 部分自动化无法读取
    more: 还有其他自动化也能这样做
