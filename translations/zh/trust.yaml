# Translated from the English by a model. No native speaker has checked it.
trust:
  title: 中枢如何得知
  key:
    state: 状态
    in_between: 动作过程
  origin:
    reported: 由设备上报
    acknowledged: 命令得到应答后即写入
    assumed: 仅为假定
  reason:
    declared: 这是所有者声明的。
    caught_by_witness: 见证传感器与它显示的状态不符。连续三次检查一致后会恢复信任。
    caught_by_read: 向设备查询的结果与它显示的状态不符。连续三次检查一致后会恢复信任。
    flagged: Home Assistant 将其状态标记为假定。
    sensor: 没有命令会设置它。
    state_topic: 设备会将它发布到 MQTT 主题。
    no_state_topic: 它没有 MQTT 状态主题，因此要求什么，Home Assistant 就显示什么。
    same_topic: 它的 MQTT 状态主题同时也是命令主题，因此命令会被当作状态传回。
    optimistic: 它被设为乐观模式，设备还没响应就会显示命令的结果。
    zigbee2mqtt: 设备应答命令后，Zigbee2MQTT 就会发布所要求的状态。
    direct: 中枢直接接收设备的消息。
    wraps: "它显示的是 {detail} 的状态，可信程度也与之相同。"
    remembers: "它显示的是辅助元素 {detail}，后者只记得发送过什么。"
    reported: "{detail} 集成会等待设备上报。"
    acknowledged: "{detail} 集成不等设备上报就写入状态。"
    assumed: "即使设备根本没收到命令，{detail} 集成也可能显示所要求的状态。"
    assumed_state: "{detail} 集成在命令之后直接显示此状态，不向设备查询。"
    holds_state: 此状态由 Home Assistant 自己保存，背后没有设备。
    holds_setting: 这是一项设置，不能说明设备实际如何执行。
    unreviewed: 还没有人核查过此状态的来源，因此中枢根据每条命令的经过来判断。
    before_result: 调用结束时它已经变化，这是回显的特征。
    too_soon: 它变化得太快，设备不可能已经响应。
    after_result: 调用结束后它才变化，这是上报的特征。
    message: 它在收到 MQTT 消息时发生了变化。
    no_message: 没有 MQTT 消息给出此状态，它却变化了。
    no_source: 它的模板变化了，但背后的实体都没有变化。
