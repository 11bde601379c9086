# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: 全部命令
    today: 今天
    filters: 筛选
    clear: 清除筛选
    outcome: 结果
    any_outcome: 不限
    requester: 请求方
    anyone: 不限
    from: 从
    to: 到
    older: 显示更早的记录
    running: 仍在运行
    commands: "{count} 条命令"
    commands_troubled: "{count} 条命令中有 {troubled} 条出了问题"
    its_runs: 全部运行记录
    imported: 已导入
    imported_note: 这些命令是导入的，均非本中枢所见。
    only_imported: 本中枢目前的记录全都是导入的。
    gaps: "中枢的记录中有 {count} 段空白"
    gap: "{from} 至 {to}"
    gap_open: "自 {from} 起"
    gap_why:
      stopped: 中枢当时未运行。
      away: Home Assistant 当时未连接。
      paused: 中枢当时已暂停。
      storage: 磁盘当时无法写入，部分调用未能保存。
      too_large: 某次调用的对象是超过 1,000 个设备的群组。
  automations:
    title: 自动化
    search: 搜索自动化
    none: 还没有自动化运行过。运行后会显示在这里。
    no_runs: 最近没有运行
    troubled: "{count} 次运行出了问题"
    well: "{count} 次运行正常"
    running: "{count} 次仍在运行"
    commands: 它的全部命令
    kept: 只统计最近的运行。正常的运行记录在中枢重启后不再保留。
  data:
    title: 你的数据
    spreadsheet: 电子表格
    spreadsheet_help: 包含所有命令。如只需一部分，请使用“活动”中的筛选。
    export: 导出
    export_help: 历史记录和记忆，不含成员、令牌和设置。
    import: 导入
    import_help: 添加另一个中枢导出的数据，不会让任何设备动作。
    bad_file: "这不是完整的导出文件，未导入任何内容（{detail}）。"
    show_imported: 显示导入的命令
    redact_title: 抹除文字
    redact_help: 从历史记录和中枢的记忆中抹除某个名字或其他文字。备份和导出文件中仍会保留。
    text: 要抹除的文字
    redact: 抹除
    redact_receipt: 抹除其文字…
    sure_title: 永久抹除？
    sure: "将抹除 {what}中的文字。历史记录只保留事情发生的时间。"
    sure_more: "将抹除 {what}及其他内容中的文字。历史记录只保留事情发生的时间。"
    sure_nothing: 你有权查看的内容中没有这段文字。别人对中枢说过的话中仍可能有。
    count:
      receipts: "{count} 条命令"
      entries: "{count} 个账本条目"
      memories: "{count} 条记忆"
    done: "已抹除：{what}。"
    not_found: 没有内容包含这段文字。
    under_way: 其中一部分仍在进行。请等它结束，或将其取消。
    in_household: 设置中仍有这段文字，可能是某个名称。请先在那里删除，再重新抹除。
  transfer:
    csv: 下载 CSV
    export: 全部导出
    import: 导入…
    busy: 可能需要几分钟…
    exported: "已导出。条目：{entries}，回执：{receipts}，认知：{beliefs}。"
    added: "已添加。条目：{entries}，回执：{receipts}，认知：{beliefs}。"
    known: "原本已有。条目：{entries}，回执：{receipts}，认知：{beliefs}。"
    left_out_title: 未包含
    not_exported: 导出时未包含
    left_out:
      people: 成员和程序及其角色
      tokens: 令牌
      grants: 授权
      tools: 已授权的工具及其凭据
      rules: 其他规则和设置
      authority_entries: 有关策略、工具和账本维护的条目
      replay_entries: 仅用于重放的条目
      damaged_entries: 已丢失或无法读取的条目
      damaged_parts: 无法读取的回执、监测到的调用或认知片段
      dropped_entries: 因容量上限而丢弃的条目
      redacted_words: 已抹除条目的文字
      unfinished_receipts: 尚未结束的回执
      watched_calls: 监测到但无需关注的调用
      others_transcripts: 别人对中枢说的话
      others_memory: 别人的个人记忆
      superseded_beliefs: 已被新陈述取代的陈述
      verdicts: 仲裁器的裁定及更正
      reliability: 来源可靠程度的记录
      transcripts: 对话记录的文字
      too_old: 比容量上限内保留的所有记录都早的内容
      altered_receipts: 与对应条目不符的回执
      lapsed_beliefs: 超过一周的短期记忆
      codes: 含有密码的陈述
      causes: 陈述中给出的原因
      taken_ids: ID 已被占用的陈述
      no_room: 记忆中放不下的陈述
