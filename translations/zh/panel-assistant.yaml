# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: 记忆
    tell_title: 告诉中枢一件事
    tell_help: 请用英语输入，例如“remember that the spare key is in the shed”。只有你能看到，除非以“remember for everyone”开头。
    statement: 一句陈述
    tell: 告诉它
    nothing_asserted: 这句话里没有可记的内容。请说明某件事的情况。
    told: 告诉过它的事
    none: 暂无内容。
    search: 搜索
    forget: 忘记
    forget_title: 忘记这一条？
  questions:
    title: 问题
    own: 你的问题
    own_help: 向多个设备问同一件事，例如“有人在家吗”。答案会成为 Home Assistant 中的一个传感器。
    none: 所有者可以添加问题，例如“有人在家吗”。
    house: 人和门
    house_help: 这些都有多个设备在报告，因此中枢会自行比对。
    add: 添加问题
    edit: 编辑
    edit_title: 编辑问题
    remove_title: "移除“{name}”？"
    remove_help: 它的传感器也会从 Home Assistant 中移除。
    name: 问题
    name_help: 使用英语或德语的语音助手时，可以照这句话提问。
    example: 有人在家吗
    sources: 什么情况算“是”
    add_source: 添加设备或人员
    means_yes: "{name}在什么情况下算“是”"
    comparison: "{name}的比较方式"
    when:
      state: "状态为“{state}”"
      is: 等于
      above: 高于
      at_least: 不低于
      below: 低于
      at_most: 不高于
    combine:
      title: 以下情况答案为“是”
      any: 任意一个符合
      any_help: 适用于“有人在家吗”或“有窗户开着吗”
      all: 全部符合
      all_help: 适用于“都锁好了吗”
      weigh: 支持的依据多于反对的
      weigh_help: 适用于监测同一对象的传感器，例如车库门的开门机和门磁
    no_sources: 请至少添加一个设备或人员。
    name_taken: 已有相同的问题。
    never: "{name}永远不可能符合这个条件。请修改或移除。"
    too_many: 问题数量已达上限，请先移除一个。
    advanced: 高级
    framework: 框架
    framework_help: 设备说法不一时，中枢如何判断。默认设置适合大多数家庭。
    default: "默认（{name}）"
    problem: "{file} 未加载：{message}"
  beliefs:
    answer:
      accepted: "{answer}：{why}。"
      likely: "{answer}（很可能）：{why}。"
      tentative: "{answer}（也许）：{why}。"
      against: "但{against}。"
      contested: "难以判断：{why}。"
      unknown: "未知：{why}。"
      no_sources: 未知，相关设备已不存在。
      told: "{answer}：{who}在{ago}这样说过。"
      more: "另外 {more} 个"
    clause:
      is: "{name}显示{state}"
      silent: "{name}没有消息"
      moves: "{name}检测到有人活动"
      still: "{name}未检测到活动"
      still_for: "{name}已有 {span}未检测到活动"
    state:
      home: 在家
      away: 不在家
      detected: 已触发
      clear: 未触发
      wet: 潮湿
      dry: 干燥
      connected: 已连接
      disconnected: 已断开
      low: 偏低
      normal: 正常
      problem: 异常
      ok: 正常
    status:
      contested: 有不同说法
      rejected: 很可能不属实
    checked: "已由{who}核实"
    really: 实际情况是什么？
    is_true: 是否属实？
    workings: 结论是如何得出的
    untrusted: "依据的是来自家庭以外的文本：{sources}"
    value:
      "yes": 是
      "no": 否
      home: 在家
      not_home: 不在家
      already: 已经如此
      not_yet: 尚未如此
    score: "得分 {score}，未经校准。"
    estimate: "得分在 {from} 到 {to} 之间的 {resolved} 次预测中，有 {percent}% 应验。"
    no_estimate: "暂无经校准的估计：需要 {needs} 次得分在 {from} 到 {to} 之间的预测，目前 {resolved} 次已有结果。"
    repeats: 只是重复其他来源
    stance:
      asserts: "{who}这样说过"
      denies: "{who}否认过"
      doubts: "{who}表示过怀疑"
    hedge:
      certain: 肯定
      probable: 很可能
      possible: 也许
    reported: "听{by}说的"
    hearsay: 传闻
    cause: "因为{cause}"
    memory:
      own: 仅你可见
      household: 全家可见
      adults: 成人可见
      retained: 永久保留
      working: 保留一周
  verdict:
    title: 仲裁器的裁定
    by: "由 {name} {version} 裁定，{time}"
    weight: "权重 {weight}"
    repeated_by: "{names}重复了此说法"
    denies: "并非“{value}”"
    states: 经过的状态
    rejected: "已排除“{value}”：{reason}。"
    held: "裁定：{value}"
    none: "未作裁定：{reason}。"
    reason:
      outweighed: 另一个值的依据更充分
      denied: 已被否认
      contradicts_fact: 与读取到的内容不符
      contradicts_reading: 与当前读数不符
      stale: 已过时
      superseded: 已被更新的内容取代
      synthesized: 属于生成的内容
      unsure: 说的时候并无把握
      unproven_source: 其来源未经检验
      erratic_source: 其来源经常出错
      contrary_source: 其来源多数时候是错的
      no_evidence: 没有当前有效的证据
      counterbalanced: 各方依据不相上下
      unreliable_source: 其唯一来源出错太多
      all_ruled_out: 所有值都已被排除
      frameworks_disagree: 各框架结论不一
      not_resolved: 状态机未作出决定
      plugin_failed: 某个插件出错
      step_limit: 状态机的步数已用尽
  voice:
    title: 语音
    talk_title: 说点什么
    talk_help: 试试“关闭厨房的灯”。
    sentence: 命令或问题
    here: 你所在的位置
    nowhere: 不指定房间
    send: 发送
    by:
      parser: 由 Home Assistant 的解析器理解
      resolver: 由中枢理解
      planner: 由模型理解
      memory: 由中枢的记忆处理
      reader: 由模型回答
      home_assistant: 由 Home Assistant 处理
    usage: "{seconds} 秒，{tokens} 个词元"
    usage_unknown: "{seconds} 秒，词元数未知"
    untrusted: 依据来自家庭以外的文本
    no_names: 语音可及的所有名称都是手动输入或已确认的。
    confirm: "确认 {count} 个（共 {total} 个）"
    from: 从
    to: 到
    intents_title: 自定义意图
    intent: 意图名称
    add: 添加
    model_help: 可选。它会为中枢自己理解不了的话规划操作，并根据日历和清单回答问题。
    host_none: 没有 Ollama 主机。如需使用，请在选项中设置其 URL。
    host_asleep: Ollama 主机正在休眠。其他功能不受影响。
    tier:
      none: 请在下方选择主机的内存大小，并下载合适的模型。
      text: 文本
      embeddings: 文本，以及用于查找设备的嵌入
      vision: 文本和视觉
    memory: 主机内存
    for_memory: "{memory} GB 内存：{model}"
    for_search: "用于查找设备：{model}"
    pull:
      start: 下载
      running: "正在下载 {model}：{completed}/{total} GB"
      done: "{model} 已就绪。"
      failed: "无法下载 {model}：{detail}"
    satellites: 语音卫星
    no_satellites: 暂无。请在 Home Assistant 中将 Attest Hub 选为语音助手的对话代理，然后发出一条命令。
    commands: 可以发出命令
    only_asks: 只能提问
    quiet_title: 安静时段
    quiet_help: 事后才发现的失败会通知到手机，不会语音播报。
    reach: 语音可及的范围
    reachable: "{count} 个设备：向 Assist 公开的，以及你在这里添加的。"
    open: 添加设备
    model_title: 语言模型
    no_model: 无。没有模型也能使用语音。
    asleep: 其主机正在休眠
    names_waiting: "{count} 个名称待确认"
    names_title: 模型可以看到的名称
    names_help: 设备会自己起名，而名称可能试图向模型下指令。请取消勾选看起来可疑的名称。
    intents_help: 这些意图由 Home Assistant 自行处理，中枢不作检查。请只列出不会让设备动作的意图。
