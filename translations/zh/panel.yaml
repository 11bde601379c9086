# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: 首页
    devices: 设备
    activity: 活动
    assistant: 助手
    settings: 设置
  back: "返回{page}"
  save: 保存
  remove: 移除
  device: 设备
  no_match: 没有匹配项。
  translated:
    note: 界面文字由模型从英语翻译而来，未经母语人士校对。时间、密码和要记住的事只能用英语或德语表达。
  connection:
    the MQTT broker: MQTT 服务器
    the network: 网络
  role:
    owner: 所有者
    adult: 成人
    child: 儿童
    guest: 访客
    automation: 自动化
    agent: 智能体
    satellite: 语音卫星
  role_help:
    owner: 可执行所有操作，并制定策略
    adult: 可发出命令和审批
    child: 可发出常规命令，其他命令可以申请
    satellite: 可发出常规命令，并获知已公开设备的状态
    guest: 只能查看，且看不到锁和门
  sign_in:
    title: 登录
    home_assistant: 通过 Home Assistant 登录
    token: 令牌
    token_help: 中枢首次启动时输出过一个所有者令牌。所有者可以创建更多令牌。
    submit: 登录
    out: "退出登录（{name}）"
