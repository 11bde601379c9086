# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count} 个驱动等待所有者处理"
  message: 经你允许后才会运行。请在 Attest Hub 的“设置 > 驱动”中查看。
