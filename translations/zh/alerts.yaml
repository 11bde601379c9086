# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub 已从备份还原
  message: 常规命令照常执行。长期授权须由所有者在 Attest Hub 面板中确认后才会生效。
alert:
  opened: "{count, plural, =1 {{names}没有执行命令} other {# 个设备没有执行命令}}"
  reminded: "{names}仍未恢复正常"
  recovered: "{count, plural, =1 {{names}已恢复正常} other {# 个设备已恢复正常}}"
  dismissed: "关于{names}的警报已撤回"
  line: "{by}：“{asked}”。{message}"
  back: "{name}已重新上线，但没有执行命令，当前状态：{shown}。"
  reached: "Attest Hub 已看到所要求的状态：{names}。"
  retry: 重试
  dismiss: 我已处理
  channel: Attest Hub 警报
entity:
  pending_approvals: 待审批
  problem: 问题
  ledger_head: 账本最新条目
  outcome: 失败或补救
phone:
  title: 需要审批
  channel: 审批
  conflict:
    approve: 是
    deny: 否
  approve: 批准
  deny: 拒绝
