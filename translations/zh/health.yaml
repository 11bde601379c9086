# Translated from the English by a model. No native speaker has checked it.
health:
  well: 没有故障，每个设备都能确认，没有传感器失联，也没有受保护的设备能被语音直接控制。
  voice:
    title: 未防范语音控制
    remedy: 请在 Home Assistant 的“设置 > 语音助手 > 公开”中，停止向 Assist 公开这些设备。
    local: "附近任何人开口就能控制它：它已向 Assist 公开，且{assistants}会在本地处理命令。"
    exposed: 它已向 Assist 公开，语音助手可以绕过中枢控制它。
  incidents:
    title: 当前故障
    remedy: 请检查它们的供电和连接。设备达到所要求的状态或有人处理后，故障即告结束。
    offline: "需要它时处于离线状态，始于 {since}。"
    failing: "不执行命令，始于 {since}。"
  weeks:
    title: 中枢做了什么
    from: "{date}起的一周"
    earlier: 更早几周
    commands: "{commands} 条命令，{misses, plural, =0 {没有漏执行} other {# 条漏执行}}。"
    put_right: "中枢补救了 {count} 条：{how}。"
    by:
      repeat: "{count} 条靠重发"
      goal: "{count} 条靠目标"
      auto_retry: "{count} 条靠自动重试"
    unpowered: "有 {count} 条漏执行发生在被墙壁开关断电的设备上。"
  notice:
    title: Attest Hub 本周回顾
    more: "健康报告中还有 {more} 项。"
  misses: "{of, plural, =1 {过去一周仅有的一条命令漏执行了。} other {过去一周的 # 条命令中有 {misses} 条漏执行。}}"
  put_right: "已补救 {count} 条。"
  trend:
    worse: 比之前差。
    better: 比之前好。
    steady: 与之前差不多。
  advice:
    together: 它多半与其他设备同时失败，请检查它们的共同点。
    battery: 请更换电池或充电。
    signal: 请在离它更近的地方放置路由器或中继器。
    offline: 它经常离线，请检查供电和连接。
    dead: 它一条命令都没有执行，请重启或重新配对。
    auto_retry: 请为它开启自动重试，并在离它更近的地方放置路由器或中继器。
    range: 请在离它更近的地方放置路由器或中继器；如果仍无改善，请更换设备。
    missing: 它调用了不存在的实体，请编辑并选择正确的实体。
    stopped: 它曾因出错而停止，请在 Home Assistant 中打开其轨迹并修正该步骤。
    device: "多数发生在{name}上，请检查该设备。"
    spread: 涉及的设备很多，请开启自动重试，或减少它同时控制的设备数。
    none: 可能只是偶然，暂时无需处理。
  sensors:
    title: 电池和信号
    remedy: 这些数据读取自各设备自己的传感器。
    low: 电量低。
    battery: "电量为 {value} {unit}。"
    signal: "信号弱（{value} {unit}）。"
    troubled: 这可能就是它漏执行命令或失联的原因。
  together:
    title: 这些设备同时失败
    remedy: 更换任何一个之前，请先检查它们的共同点。
    times: "这 {count} 个设备在四周内有 {times} 次同时漏执行。"
    area: "它们都在“{area}”区域。"
    gateway: 它们接在同一个网关下。
    time: "发生在 {from} 到 {to} 之间。"
    advice:
      time: 请查找那段时间在运行什么，例如路由器重启或备份，并把它与命令的时间错开。
      area: 请检查那里的供电，以及最近的路由器或中继器。
      gateway: 请检查该网关的供电、连接和无线信道。
      other: 请检查它们共用的网络和电源。
  conflicts:
    title: 相互抵消的自动化
    remedy: 无论本意如何，都以后发的命令为准。
    undone: "最近 {of} 次中有 {times} 次，它发给{devices}的命令在几秒内就被“{other}”抵消了。请给其中一个加上条件，或将两者合并。"
  unreliable:
    title: 最不可靠的设备
    remedy: 这些设备在过去一周漏执行的命令最多。
  automations:
    title: 漏执行最多的自动化
    remedy: 自动化每控制一个设备，计为一条命令。
  unpowered:
    title: 很可能被墙壁开关断电
    remedy: 这些设备无需更换。请让墙壁开关保持开启，或将它们标记为“常被墙壁开关断电”。如果某个设备一直有电，请检查其信号。
    offline: "{of, plural, =1 {过去一周仅有的一条命令发出时，它处于离线状态。} other {过去一周的 # 条命令中，有 {offline} 条发出时它处于离线状态。}}"
  echoing:
    title: 这些设备无法确认
    remedy: 无论实际情况如何，它们都把命令显示为已完成。请让它们能上报状态，或用传感器来检查。
  silent:
    title: 失联的传感器
    remedy: 请检查它们的电池和信号范围。本来就很少上报的，可设为免打扰。
    certain: "它以前会重复上报，但自 {since} 起再无消息。"
    unsure: "自 {since} 起没有变化。无法判断它是失联了，还是只是没有新数据。"
  problem:
    damaged:
      text: "{subject} 已损坏（{detail}）。"
      remedy: 请重启中枢。它会把该文件移到一旁，保留可读取的内容并继续运行。
    set_aside:
      text: "{subject} 已损坏，现已移至 {detail}。"
    missing:
      text: "{subject} 缺失或为空，或上次启动时如此。"
    rejected:
      text: "{subject} 与账本不符，现已移至 {detail}。"
      remedy: 以账本为准。请在面板的“设置”中检查成员、令牌和审批，如需更改也请在那里进行。
    loss:
      ledger_db: 中枢已保留所有可读取的内容，“attest-hub ledger verify”会列出丢失的条目，这些条目只能从备份找回。一周后，此通知会随该文件一起消失。
      ledger_db_wal: 最新的历史记录可能随之丢失。请在面板的“设置”中检查成员、令牌和审批。
      beliefs_db: 中枢可能忘记了告诉过它的事。请停止中枢并从备份还原 beliefs.db，或重新告诉它。
      tool_credentials_json: 请为原先带有凭据的工具重新授权。
      hub_mark: 中枢会重新生成它。如果中枢报告备份已还原，请在面板的“设置 > 账本”中确认。
      segments: 请停止中枢，并从备份还原该文件夹。
      other: 中枢会重新生成它，不会丢失任何内容。
    unwritable:
      text: "{subject} 无法写入（{detail}）。"
      remedy: 请检查数据文件夹的剩余空间和权限。中枢会自行重试。
    ledger_damaged:
      text: "{subject} 已损坏（{detail}）。封存、容量上限和部分历史记录可能无法正常工作。"
      remedy: 请重启中枢，它会保留所有可读取的内容。如果损坏依旧，请从备份还原数据文件夹。
    ledger_altered:
      text: "{subject} 中的记录链已断裂（{detail}）。"
      remedy: 请从备份还原数据文件夹。在此之前，不要相信从该条目起的历史记录。
    segment_damaged:
      text: "{subject} 已损坏（{detail}），部分旧历史记录无法读取。"
      remedy: 请从备份还原该文件，然后重启中枢。
    segment_missing:
      text: "{subject} 缺失，条目 {detail} 也随之缺失。"
      remedy: 请从备份还原 segments/ 下缺失的文件，然后重启中枢。
    sealing:
      text: "旧历史记录无法封存，{subject} 因此不断增大（{detail}）。"
      remedy: 请为数据文件夹腾出空间，或修复所指出的文件。中枢会自行重试。
    size_cap:
      text: "无法将历史记录控制在 history.max_mb 以内（{detail}）。"
      remedy: 请为数据文件夹腾出空间，或修复所指出的文件。中枢会自行重试。
    redaction:
      text: "到期的文字无法抹除（{detail}）。"
      remedy: 请为数据文件夹腾出空间，或修复所指出的文件。中枢会自行重试。
    port:
      text: "无法打开 Wyoming 端口，Assist 因此连不上中枢（{detail}）。"
      remedy: "请停止占用该端口的程序，或更改 {subject}.host 或 {subject}.port。中枢会自行重试。"
    http_port:
      text: "无法打开 HTTP 端口，程序因此连不上中枢（{detail}）。"
      remedy: "请停止占用该端口的程序，或更改 {subject}.host 或 {subject}.port。中枢会自行重试。"
    discovery:
      text: "设备发现无法工作（{detail}）。"
      remedy: 请检查 discovery.interfaces 和本机网络。
