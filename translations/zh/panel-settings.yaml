# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: 高级
    details: 详情
    find_device: 查找设备
    owners_only: 其他设置只有所有者才能更改。
    about:
      alerts: 重要设备，以及通知谁的手机
      approval: 哪些要等成人批准，哪些始终允许
      watching: 暂停中枢，查看各设备的单独设置
      people: 谁可以做什么
      tokens: 程序的访问权限
      connections: 中枢连接了什么
      data: 导出、导入或抹除历史记录
      setup: 重新进行初始设置
      removal: 卸载前，先将中枢从 Home Assistant 中移除
      agents: 每个 AI 智能体可以操作什么
      tasks: 交给智能体并由中枢检查的工作
      drivers: 用于没有集成的设备
      ledger: 检查记录是否被改动
      changes: 谁更改了哪项设置
    amiss:
      paused: 中枢已暂停
      away: 有连接已断开
      driver: 有驱动等待所有者处理
      damaged: 已损坏
      restored: 已从备份还原
  auto_retry:
    title: 自动重试
    all: 在全屋范围内重发漏执行的命令
    help: 中枢只重发那些发两次也无害的命令。一旦有人使用该设备，就会停止。
    only: 仅限部分范围
    only_help: 即使开关关闭，这些也会重试。
    only_device: 添加设备
    except: 例外
    except_help: 这些从不重试。
    except_device: 排除设备
    by: 按设备、区域或标签
    chosen: "已选 {count} 项"
    areas: 区域
    labels: 标签
  important:
    title: 警报
    help: 重要设备漏执行命令时，会立即通知成人的手机。其他漏执行会汇总成一条通知。
    devices: 重要设备
    devices_help: 锁、门、阀门和报警器默认就是重要设备。
    add_device: 添加设备
    suggestions: 建议
    accept: 重要
    decline: 不重要
    drop_sure: "将{name}设为不重要？"
    drop_means: 它漏执行命令时，不会通知任何手机。
    reason:
      water: 它似乎用于控制水。
      freezer: 它似乎是冰柜或冰箱。
      pump: 它似乎是水泵。
      heater: 它似乎用于加热。
      siren: 它似乎是警笛。
  policy:
    title: 需要审批的操作
    help: 凡是能打开家门的操作都要等成人批准。灯、窗帘和上锁则直接执行。
    review: 请查看这些设备
    review_help: 凡是能打开家门的，请选择“受保护”。
    unknown: 受保护，因为中枢不知道它们的作用
    suspects: 常规，但它们可能控制着门
    beside: "与{name}属于同一设备"
    named: 从名称看像是门
    rest_routine: 其余均为常规
    risks: 你的规则
    risks_help: 说明设备的实际用途，例如某个开关其实用来开大门。
    classify: 添加规则
    command: 命令
    every_command: 所有命令
    lower:
      title: "{what}：降低保护级别？"
      routine: 此后，儿童、自动化、智能体以及房间里说话的人无需审批即可使用它。
      guarded: 此后，所有者可以永久允许它。
      usual: 此后，它可能无需审批即可执行。
      action: 降低
    grants: 始终允许
    grants_help: 在请求上选择“始终允许”后，就会列在这里。
    waiting: 等待确认
    around: 绕过中枢的途径
    around_help: 中枢只保护经由它发送的命令。
    no_ways: 中枢没有发现其他能控制受保护设备的途径。
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: 它的任何用户和自动化都能控制这些设备。
      assist: 语音可以控制这些设备。请在 Home Assistant 中停止向 Assist 公开它们。
      broker: 任何能向其主题发布消息的人都能控制这些设备。请在 MQTT 服务器上加以限制。
  watching:
    title: 监测
    help: 中枢会检查 Home Assistant 中的每条命令，无论由谁发出。
    pause: 暂停中枢
    pause_help: 停止监测和重试
    pause_sure: 暂停中枢？
    pause_means: 在你结束暂停之前，中枢只对重要设备发出警报。发给中枢的命令仍会执行，也仍受保护。
    by_device: 针对单个设备
    by_device_help: 打开设备页面，即可让传感器核实它、限制开启时长或设为免打扰。
    open: 查看
    list:
      witness: 见证传感器
      longest-on: 最长开启时间
      hush: 免打扰设备
    confirmed_by: "由{sensor}确认"
    suggested: 可能适用的见证传感器
    together: "{of} 次中有 {together} 次，{sensor}随它一起变化"
  people:
    title: 成员
    help: 所有拥有 Home Assistant 账户的人都列在这里。管理员默认为所有者，其他人默认为访客。
    none: 还没有成员。
    name: 名称
    role: 角色
    add: 添加成员
    add_there: 在 Home Assistant 中添加人员
    add_help: 适用于没有 Home Assistant 账户的人。对方会得到一个登录链接。
    add_action: 添加
    name_taken: "名称“{name}”已被占用。"
    new_link: 新建登录链接
    link_for: "{name}的登录链接"
    link_help: 任何拿到此链接的人都能以该成员的身份登录。
    make_owner:
      title: "将{name}设为所有者？"
      text: 所有者可以打开每一扇门、更改所有设置，包括你的角色。
      action: 设为所有者
    make_adult:
      title: "将{name}设为成人？"
      text: 成人可以打开每一扇门、批准请求并查看全部历史记录。
      action: 设为成人
    demote_sure: "取消{name}的所有者身份？"
    demote_me: 你会立即失去这些设置的权限，只有其他所有者才能为你恢复。
    demote_only: 没有其他人是所有者。此后只有中枢的初始令牌才能更改设置。
    demote_other: 此后对方将无法更改设置。
    demote: 更改角色
    last_owner: 家里必须有一位所有者。请先将其他人设为所有者。
    remove_sure: "移除{name}？"
    remove_means: 对方会被退出登录，其提出的请求也会被撤回。
    phones: 手机
    phones_help: 这些手机会在 Home Assistant 应用中收到警报和请求。
    no_phone: 未在任何手机上登录应用
    no_phones: 暂无手机。需要所有者或成人登录 Home Assistant 应用。
  role_help:
    automation: 可发出常规命令，其他命令可以申请
    agent: 与自动化类似，但额度更小，且可承接任务
  limit:
    title: 仅限部分设备
    "off": 否则为该角色允许的所有设备
    "on": 仅限下列设备
    add: 添加设备
    none: 无设备
    only: "仅限{names}"
    count: "{count} 个设备"
  tokens:
    title: 令牌
    help: 令牌可让 Node-RED 等程序以自己的名义使用中枢。
    none: 没有令牌。
    add: 新建令牌
    make: 创建令牌
    made: "{name}的令牌"
    for_program: 请将它提供给程序，用作 Bearer 令牌。
    for_agent: 智能体用它连接 /mcp。
    once: 仅显示这一次。
    copy: 复制
    copied: 已复制
    copy_by_hand: 已选中，请手动复制。
    since: "创建时间：{time}"
    revoke: 吊销
    revoke_sure: "吊销{name}的令牌？"
    revoke_means: 所有使用它的程序都将无法工作。
    last_owner: 没有此令牌，所有者都将无法登录。请先另建一个。
  connections:
    title: 连接
    help: 连接在中枢的选项中设置。断开后会自动重连。
    help_add_on: 连接在加载项的“配置”选项卡中设置。断开后会自动重连。
    connected: 已连接
    away: 未连接
  connection:
    the sandbox: 驱动
  removal:
    title: 全部移除
    help: 请在卸载中枢之前执行，以免留下残余。
    installed:
      done: 中枢添加到 Home Assistant 的内容
      detail: 卡片、脚本、蓝图，以及中枢的实体和通知
      not_yet: 尚未全部安装
    removed:
      done: 已移除
      detail: 在你重新安装之前不会恢复。
      not_yet: 尚未全部移除
    trying: 中枢会继续尝试。
    remove: 全部移除
    sure: 全部移除？
    means: 显示该卡片的仪表盘和使用该脚本的自动化将无法正常工作。
    install: 重新安装
  agents:
    title: 智能体
    help: AI 智能体凭自己的令牌使用中枢。它可以申请审批，但绝不能自行批准。
    none: 没有智能体。
    add: 添加智能体
    budget: "每分钟 {count} 条命令"
    rate: 每分钟命令数
    held: "来自{name}的命令需等待审批"
    tainted: "使用此令牌的模型读过外部文本，来源：{sources}。"
    clear: 重新信任
    clear_sure: "{name}已经从头开始了吗？"
    clear_means: 那段文本必须已从它的对话和记忆中清除。
  tasks:
    title: 任务
    help: 任务由智能体承接。它汇报后，中枢会亲自查看设备。
    none: 没有任务。
    add: 新建任务
    what: 要做什么
    wanted: 设备处于以下状态即算完成
    never: "{name}不可能处于“{state}”状态。"
    set: 布置任务
    cancel: 取消
    over: 该任务已经结束。
    allowed: "可以控制{names}"
    cost: "已用 {spent}/{budget} 条命令，{failures} 条失败"
    untrusted: 所依据的外部文本来自
    says_done: 执行方称已完成
    gave_up: 执行方已放弃
    set_by: "由{name}布置"
    due: "截止时间：{time}"
    when:
      is: "{name}须为“{value}”"
      above: "{name}须高于 {value}"
      below: "{name}须低于 {value}"
    found:
      "true": 中枢看到已满足
      "false": 中枢看到未满足
      unseen: 中枢未能看到
      pending: 未检查
    state:
      open: 等待智能体承接
      accepted: "{worker}正在处理"
      verified: 已验证
      failed: 失败
      uncertain: 不确定
      expired: 已过期
      cancelled: "已被{name}取消"
      overridden: "已被{name}接管"
  ledger:
    title: 账本
    help: 账本记录每条命令和每项决定，事后如有改动都能查出。
    check: 立即检查
    checking: 正在检查…
    checking_help: 多年的历史记录可能需要几分钟。其间家中一切照常运行。
    sound: 账本完好
    sound_help: "没有改动的迹象。检查时间：{time}"
    damaged: 账本已损坏或被改动
    damaged_help: 请先保留一份中枢数据的副本，再从备份还原。
    unchecked: 检查未完成
    unchecked_help: 这并不说明账本是否完好。请重试。
    head: 最新条目
    head_help: 请将它另行保存。有了它，ledger verify 还能发现文件被截断或调换。
    epoch: "纪元 {epoch}"
    restored: 已从备份还原
    restored_help: 你已吊销的授权和令牌可能随之恢复了。请勾选仍然有效的授权，并检查成员及其令牌。
    acknowledge: 确认
  changes:
    title: 更改记录
    none: 还没有任何更改。
  change:
    other: 更改了一项设置
    hushes:
      put: "{about}已设为免打扰"
      drop: "{about}已取消免打扰"
    settings:
      mending: 更改了自动重试
      important: 更改了重要设备
      longest_on: 更改了最长开启时间
      paused: 切换了暂停状态
      installed: 移除或安装了 Home Assistant 中的组件
      setup: 完成了初始设置
      epoch: 还原了备份，或确认了还原
      test: 答复了测试审批
      questions: 定义或移除了问题
      framework: 选择了仲裁器的框架
      voice_opened: 更改了向语音开放的设备
      voice_names: 确认了名称
      voice_intents: 更改了由 Home Assistant 处理的意图
      trust: 声明或撤回了设备状态的可信程度
      voice_quiet_hours: 更改了安静时段
    requesters:
      put: "{about}已设为：{role}"
      drop: "{about}已被移除"
    tokens:
      put: "{about}获得了令牌"
      drop: "{about}的一个令牌已被吊销"
    grants:
      put: "始终允许{requester}：{about}"
      drop: "{requester}须重新申请：{about}"
    risks:
      put: "{about}已分级为：{risk}"
      drop: "{about}已恢复为同类设备的风险级别"
    confirmations:
      put: "{about}已被确认或忽略"
      drop: "{about}重新成为新设备"
    merges:
      put: "{about}已并入另一个设备"
      drop: "{about}重新成为独立设备"
    witnesses:
      put: "{about}有了见证传感器"
      drop: "{about}不再有见证传感器"
    taints:
      put: "{about}读取了外部文本"
      drop: "{about}已恢复信任"
    tools:
      put: "{about}获得了授权，或试用进度有变"
      drop: "{about}失去了授权"
  drivers:
    title: 驱动
    help: 本地模型或智能体可以为没有驱动的设备编写小型驱动。经所有者允许后才会运行。
    none: 没有驱动。
    by: "由{name}编写 · {time}"
    claims: "它自称是{kind}"
    kind:
      light: 灯
      switch: 开关
      lock: 锁
      cover: 窗帘、门或大门
      button: 按钮
      binary_sensor: 只有开、关两种状态的传感器
      sensor: 传感器
    reaches: 它可以访问的范围
    nothing_else: "仅限于此，且每分钟最多调用 {calls} 次。"
    external: 它会访问家庭以外的地址，因此每条命令都需要审批。
    source: 源代码
    last_error: 最近一次错误
    shows: "它显示：{state}"
    no_reading: 没有读数
    read_first: 请先重新读取设备。
    grant: 允许
    grant_help: 请先阅读源代码。一经允许，它每次运行都能发出这些调用，即使只是让它读取状态。
    changed: 驱动或其地址已更改，请重新查看。
    bad_credential: 凭据至少要有 4 个字符，且不能含汉字或带重音的字母。
    revoke: 吊销
    revoke_sure: "吊销{name}的授权？"
    revoke_means: 其设备将无法在这里使用，其凭据会被删除，且它须重新赢得信任。
    remove: 删除
    remove_sure: "删除{name}？"
    remove_means: 其源代码和凭据将被永久删除。
    describe: 让模型编写驱动
    description: 描述设备
    description_help: 它的地址、如何读取、返回什么，以及如何开关。请勿填写密码。
    no_model: 需要一个空闲的本地模型。请在中枢的选项中设置 ollama.url。
    name_taken: 已有同名驱动。
    authoring:
      writing: 模型正在编写，可能需要几分钟。
      proposed: 驱动已写好，见上方。
      failed: 没能写出驱动。
    status:
      faulty: 未通过检查
      proposed: 经所有者允许后才会运行
      probation: "试用中：已确认 {done}/{total} 次运行"
      confirmed: 已确认，其读数可被采信
    shows_help: 回答前请先查看设备本身。
    read: 重新读取
    right: 正确
    wrong: 不对
    credential: "用于 {url} 的 {header}"
    allow_repairs: 允许继续修复
    write: 编写驱动
    need:
      http: "向 {url} 及其下级路径发送 {methods}"
      fixed: "仅读取 {url}"
      socket: "通过 {type} 向 {host} 的 {port} 端口发送任意内容"
      inside: 在家庭网络内。
      outside: 在家庭网络外。
      credential: "中枢会以 {header} 附上你的凭据。"
    stopped:
      time: 因运行时间过长而被终止。
      memory: 因占用内存过多而被终止。
      budget: 因调用次数过多而被终止。
      not_granted: 它试图访问未获授权的地址，已被阻止。
      redirect: 它试图跟随重定向，已被阻止。
      credential: 它试图返回凭据，已被阻止。
      too_large: 因收发数据过多而被终止。
      busy: 同时进行的运行过多，因此它没有运行。
