# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name}（语音）"
  one: 一
  more: "另外{spelt}个"
  name_in: "{area}的{name}"
  "yes": "是的，{rest}"
  "no": "不，{rest}"
  done: 已完成
  not_understood: 我没听懂。
  no_device: 我找不到这样的设备。
  unable: "我无法对{names}这样做"
  too_much: 一下子太多了，请稍后再试。
  too_long: 这句话对我来说太长了。
  not_saved: 我没能保存，磁盘可能已满。
  mistake: 中枢内部出错了，详情见日志。
  introduced: 我还不能在这里接受命令，已经向所有者申请了。
  heard_yes: 口头同意不算批准。请在手机或仪表盘上审批。
  heard_no: 好的。
  heard_thanks: 不客气。
  which: "哪一个：{names}？"
  which_of_many: "这样的设备有{count}个。是哪一个，或者在哪个房间？"
  which_device: 哪个设备？
  all_of_them: "你是指{names}吗？"
  spared: "我没有动{names}"
  not_found: "我没有为{name}找到{text}"
  searching: "我还在找{text}"
  own_locks: 我只能告诉你那些你有权查看的锁
  unseen_locks: 有一把锁没有向语音开放，所以我说不准全屋的情况
  no_search: "我没能在{name}上搜索"
  title: "{name}正在播放{title}"
  title_by: "{name}正在播放{artist}的{title}"
  parser_only:
    asked: 这听起来像是提问，所以我什么都没改。请用命令的方式说。
    later: 只有用英语或德语说，我才能定时执行。我什么都没改。
    long_number: 密码和较长的数字只能用英语或德语说。我什么都没改。
  time:
    unfit: "我无法对{names}定时这样做，所以没有发送命令"
    offer: "{count, plural, =1 {要我等它上线后再执行吗？} other {要我等它们上线后再执行吗？}}"
    trying: "我会尽快{what}，并持续尝试{span}"
    owes: "我还在尝试{what}"
    set: "把{name}设为{level}"
    change: "调整{name}"
    unit:
      second: "{count}秒"
      minute: "{count}分钟"
      hour: "{count}小时"
      day: "{count}天"
  outcome:
    held:
      other: "控制{name}需要在手机或仪表盘上审批"
    under_way:
      other: "{name}的命令正在执行，尚未确认"
    verified:
      other: "{name}{shown}"
      already: "{name}原本就{shown}"
      late: "{name}最终还是执行了，现在{shown}"
      settled: "有人看到{name}执行了"
      add_item: "我已把{item}加入{name}"
      update_item: "我已在{name}中勾掉{item}"
      remove_item: "我已把{item}从{name}中移除"
      print: "{name}已打印完成"
      cancel_job: "{name}上已经没有我的作业了"
    failed:
      other: "{name}没有执行"
      wrong_state: "{name}没有执行，当前状态：{shown}"
      fault: "{name}{shown}"
      stalled: "{name}已开始动作，但状态仍是“{shown}”"
      reverted: "{name}又变回了“{shown}”"
      witness: "从传感器看，{name}没有执行"
      blind:
        offline: "{name}已离线"
        rejected: "{name}没有接受命令"
    uncertain:
      other: "{name}没有响应，所以我不确定是否成功"
      reverted: "{name}没有保持住，当前状态：{shown}"
      blind:
        unobservable: "我已把命令发给{name}，但无法检查结果"
        echo: "我已把命令发给{name}，但它无法确认结果"
        no_job: "{name}没有列出这项作业，所以我不确定是否已完成"
        already: "{name}似乎已经是这样了"
        not_pressed: "{name}似乎已经到位，所以我没有发送命令"
        not_moving: "{name}没有在动，所以我没有发送命令"
    superseded:
      other: "{name}被其他操作接管了"
    refused:
      other: "没有向{name}发送命令"
      blind:
        forbidden: "你无权控制{name}"
        denied: "发给{name}的命令被拒绝了"
        bad_params: "{name}不能这样设置"
        over_budget: 刚才的命令太多了
        too_many_pending: 等待审批的请求已经太多了
    expired:
      other: "发给{name}的命令没能及时发出"
      blind:
        not_decided: "没有人批准发给{name}的命令"
    cancelled:
      other: "发给{name}的命令已撤回"
  many:
    all: "{count, plural, =2 {{names}} other {{spelt}个设备}}都{shown}"
    some_of: "{total}个中有{spelt}个{shown}"
    held: "控制{names}需要在手机或仪表盘上审批"
    under_way: "{names}的命令正在执行，尚未确认"
    failed: "{names}没有执行"
    failed_offline: "{names}已离线"
    uncertain: "{names}没有确认"
    uncertain_already: "{names}似乎已经是这样了"
    uncertain_not_pressed: "{names}似乎已经到位"
    uncertain_echo: "我已把命令发给{names}，但它们无法确认结果"
    uncertain_unobservable: "我已把命令发给{names}，但无法检查结果"
    superseded: "{names}被其他操作接管了"
    refused_forbidden: "你无权控制{names}"
    unsent: "没有向{names}发送命令"
    untold: "还有{spelt}个没有确认"
  setting:
    plain: "{state}"
    other: "已设为{amount}"
    brightness: "{state}，亮度{amount}"
    percentage: "已调到{amount}"
    current_position: "位于{amount}的位置"
    volume_level: "已调到{amount}的音量"
    hs_color: "{state}，并已设为该颜色"
    muted: 已静音
    unmuted: 已取消静音
  unit:
    degrees: "{amount}度"
    kelvin: "{amount, number, ::group-off}开尔文"
  is:
    seen: "{name}现在{shown}"
    many: "{names}现在都{shown}"
    believed: "{name}最后的消息是“{shown}”，但我无法确认"
    offline: "{name}已离线，所以我无法判断"
    unknown: "我没有{name}的读数"
    untold: "另外还有{spelt}个"
  aspect:
    temperature: "是{amount}"
    target: "设定为{amount}"
    humidity: "湿度为{amount}"
    battery: "电量为{amount}"
    brightness: "亮度为{amount}"
    white: "色温为{amount}"
    volume: "音量为{amount}"
    position: "位置为{amount}"
    speed: "速度为{amount}"
    with_temperature: "{state}，温度{amount}"
  asked:
    "on": 开着
    "off": 关着
    open: 开着
    close: 关着
    lock: 锁着
    unlock: 未上锁
    play: 在播放
    pause: 已暂停
    home: 在家
    away: 不在家
  count:
    none_sure: "据我所知，没有{state}的"
    some: "{count, plural, =0 {没有{state}的} other {有{spelt}个{state}：{names}}}"
    all: "{count, plural, =1 {我能看到的只有一个，现在} =2 {{names}都} other {我能看到的{spelt}个都}}{state}"
    unsure: "我无法确定{names}的情况"
  state:
    home: 在家
    not_home: 不在家
    zone: "在{zone}"
    returning: 正在返回基站
    partlycloudy: 局部多云
    clear-night: 晴朗
    sunny: 晴朗
    cloudy: 多云
    rainy: 有雨
    pouring: 有大雨
    snowy: 有雪
    fog: 有雾
    windy: 有风
    door:
      "on": 开着
      "off": 关着
    garage_door:
      "on": 开着
      "off": 关着
    window:
      "on": 开着
      "off": 关着
    opening:
      "on": 开着
      "off": 关着
    lock:
      "on": 未上锁
      "off": 已上锁
    motion:
      "on": 检测到活动
      "off": 未检测到活动
    occupancy:
      "on": 有人
      "off": 无人
    moisture:
      "on": 潮湿
      "off": 干燥
    battery:
      "on": 电量低
      "off": 电量不低
  belief:
    "yes": 是
    "no": 否
    says: "{name}在{ago}报告“{shown}”"
    silent: "{name}没有消息"
    state:
      sure: "{name}现在{shown}"
      probably: "{name}很可能{shown}：{says}"
      possibly: "{name}也许{shown}：{says}"
      contested: "各来源说法不一，我无法判断{name}的状态：{says}"
      unknown: "我不知道{name}的情况：{says}"
      told: "据{who}在{ago}所说，{name}{shown}：{says}"
  why:
    tried: "上一条命令是{who}在{ago}发出的，{outcome}"
