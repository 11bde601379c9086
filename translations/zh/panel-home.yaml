# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: 一切正常
      needs: "有 {count} 件事需要你处理"
      unwell: 中枢出了问题
      paused: 中枢已暂停
      own: 你的命令都无需留意
      empty: 还没有设备
    watching: "中枢正在监测 {count} 个设备。"
    knows: "中枢已知 {count} 个设备。"
    connect: 中枢连接到 Home Assistant、Zigbee2MQTT 或 MQTT 后，设备就会出现。
    connections: 检查连接
    approvals: 等待审批
    failures: 需留意
    important: 重要
    dealt_with: 已处理
    retry_sure: 再发送一次？
    look: 查看
    restored: 已从备份还原
    restored_help: 在你检查之前，原先始终允许的操作需要重新审批。
    drivers: "有 {count} 个驱动等你处理"
    drivers_help: 新驱动经你允许后才会运行。
    found: "发现 {count} 个新设备"
    found_help: 请确认你自己的设备，忽略其余的。
    advice: 值得改进
    scheduled: 已计划
    runs: 最近的自动化
    week: 最近 7 天
    week_no_commands: 没有任何命令。
    week_no_misses: "共 {commands} 条命令，没有漏执行。"
    week_misses: "{commands} 条命令中有 {misses} 条漏执行。{count, plural, =0 {中枢一条也没有补救} other {中枢补救了 # 条}}。"
    day: "{misses} 条漏执行，{count} 条已补救"
    left: 未补救
  report:
    title: 健康报告
    do:
      device: 查看设备
      edit: 编辑自动化
      runs: 显示运行记录
      expose: 打开 Home Assistant
      auto_retry: 开启自动重试
      unpowered: 它常被墙壁开关断电
      mute: 免打扰
      witness: 添加传感器
      applied: 已保存。查看设备
  setup:
    title: 初始设置
    invite: 欢迎使用 Attest Hub
    invite_help: 只需三步，了解中枢能为这个家做什么。
    start: 开始设置
    step:
      people: 成员
      approval: 审批
      house: 你的家
    back: 上一步
    next: 下一步
    finish: 完成
    roles: 谁住在这里？
    roles_help: 有风险的命令（例如开门锁）由所有者和成人审批。
    phones: 向哪些手机发送请求？
    phones_help: 这些手机会收到审批请求，重要设备失败时也会收到通知。
    test: 试一次审批
    test_help: 它的发送方式与真实请求相同，但不会让任何设备动作。
    send_test: 发送测试
    answered_here: "{name}已在界面上答复，{time}。"
    answered_phone: "{name}已在手机上答复，{time}。"
    review: 哪些操作需要审批？
    review_help: 解锁、撤防以及开关门或大门始终要等成人批准。中枢不了解的操作也是如此。
    no_review: 中枢了解你所有设备的作用，没有需要决定的事。
    names: 这些名称是你起的吗？
    names_help: 只有经人确认的名称才会提供给语言模型。
    confirmable: "{total} 个设备中有 {count} 个可以确认"
    blind: "这 {count} 个设备从不上报执行结果，没有传感器，中枢就无法说“已完成”。"
    important: 这些设备似乎很重要
    important_help: 勾选的设备一旦漏执行命令，会立即通知成人的手机。
    none_important: 中枢没有发现锁、阀门、加热器或水泵。
