# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: 文字已抹除。
  requested: "已收到发给{name}的命令。"
  waiting:
    other: "中枢会再次尝试控制{name}。"
    not_due: "发给{name}的命令正在等待预定时间。"
    offline: "{name}已离线。等它重新上线，中枢就会发送命令。"
    away: "暂时连接不上{name}。一旦连上，中枢就会发送命令。"
    missed: "{name}还没有执行。中枢会继续尝试。"
    busy: "发给{name}的命令需要等待其他命令。中枢会继续尝试。"
  held: "发给{name}的命令正在等待审批。"
  admitted: "发给{name}的命令正在排队。"
  started: "正在向{name}发送命令。"
  completed: "发给{name}的命令已送出，尚未确认。"
  verified:
    other: "{name}：{shown}。"
    already: "{name}原本就是此状态：{shown}。"
    late: "{name}最终还是执行了：{shown}。"
    put_right: "{name}漏执行了这次调用，中枢已补救，当前状态：{shown}。"
    list: "{name}已显示这项更改。"
    settled: "据{detail}说，{name}执行了命令。"
  failed:
    other: "{name}没有执行，当前状态：{shown}。{detail}"
    unknown_device: "{detail}向{name}发出了命令，但它不存在或已禁用。"
    run_stopped: "{name}没有收到命令：{detail}在该步骤之前就停止了。"
    offline: "{name}没有收到命令：它已离线。"
    rejected: "发给{name}的命令未被接受：{detail}"
    fault: "{name}报告故障，当前状态：{shown}。"
    stalled: "{name}已开始动作但没有到位，当前状态：{shown}。"
    witness: "{name}没有执行。据{detail}，当前状态：{shown}。"
    reverted: "{name}没有保持住，当前状态：{shown}。"
    tug_of_war: "{detail}一再把{name}改回去，中枢已放弃保持其状态。"
    not_undone: "{detail}改变了{name}的状态。改回去并不安全，因此中枢不再干预。"
    settled: "据{detail}说，{name}没有执行命令。"
    list: "{name}没有显示这项更改。{detail}"
  uncertain:
    other: "{name}没有响应，中枢无法判断是否成功。{detail}"
    echo: "{name}只会复述收到的命令，中枢无法判断是否成功。"
    no_job: "{name}没有列出该作业，中枢无法判断是否已完成，也不会重发。{detail}"
    unobservable: "命令已发给{name}，但无法看到效果。"
    already: "{name}似乎原本就是此状态，但它没有确认。"
    reverted: "{name}没有保持住，当前状态：{shown}。可能是它自行恢复了，也可能是有人改动过。"
    not_pressed: "{name}似乎已经到位，因此没有发送命令。它没有确认这一点。"
    paused: "中枢还没看到{name}的结果就被暂停了。"
    not_moving: "没有看到{name}在移动，因此没有发送命令：停止命令反而可能让它动起来。"
    offline: "命令发出后，{name}离线了。"
    away: "命令已发给{name}，随后与{detail}的连接断开了。"
    restart: "中枢已重启，无法判断发给{name}的命令是否成功。请检查。"
    storage: "命令已发给{name}，但账本无法写入，因此没有结果。"
  superseded:
    other: "此命令已被发给{name}的新命令取代。"
    changed_elsewhere: "{name}发生了并非中枢要求的变化，当前状态：{shown}。"
    called_elsewhere: "别人向{name}发出了命令，因此中枢没有干预。"
    taken_over: "别人改变了{name}的状态，因此中枢不再干预。"
  refused:
    other: "未发送：{detail}。"
    denied: "未发送：发给{name}的命令被拒绝了。"
    forbidden: "未发送：没有控制{name}的权限。"
    unconfirmed: "未发送：{name}已被忽略。"
  expired:
    other: "发给{name}的命令在排队时过期，未发送。"
    away: "发给{name}的命令在与{detail}断开期间过期，未发送。"
    not_decided: "没有人及时审批发给{name}的命令，未发送。"
    too_late: "发给{name}的命令没能按时发出，已被丢弃，未发送。"
    code_lost: "发给{name}的命令需要密码或文本，中枢不保存这些内容，重启后已丢失。"
    restart: "发给{name}的命令还没发出，中枢就重启了，未发送。"
  cancelled:
    other: "{detail}撤回了发给{name}的命令，未发送。"
    not_permitted: "轮到发给{name}的命令时，它已不再被允许，未发送。"
    goal_cancelled: "{detail}取消了{name}的目标。"
    restored: "{name}的目标来自还原的备份，因此已被丢弃。"
  job:
    completed: "{name}已打印完成。"
    pending: "作业仍在{name}上等待，之后仍可能打印。{reasons}"
    held: "{name}搁置了该作业，之后仍可能打印。{reasons}"
    processing: "{name}尚未完成该作业。{reasons}"
    stopped: "{name}已停止，没有完成。{reasons}"
    canceled: "{name}上的作业已取消。"
    aborted: "{name}放弃了该作业。{reasons}"
    playing: "{name}正在播放。"
    buffering: "{name}接受了 URL，但播放进度没有前进。请检查它能否访问并播放该内容。"
    replaced: "{name}还没播放就切换到了其他内容。"
  withheld:
    done: "发给{name}的命令已完成。"
    other: "发给{name}的命令未确认完成。"
    witness: 其传感器
  members:
    name: 多个设备
    count: "共 {total} 个，已完成 {done} 个。"
    more: "另有 {more} 个。"
  run:
    count:
      done: "已完成 {done}/{total}"
      none: 没有发给设备的命令
      put_right: "{count} 条已补救"
      sent: "{count} 条已发送但未确认"
      superseded: "{count} 条被接管"
      waiting: "{count} 条等待中"
    failure:
      other: "{name}没有执行"
      offline: "{name}已离线"
      unknown_device: "{name}不存在"
      uncertain: "{name}没有响应"
      refused: "发给{name}的命令被拒绝"
      expired: "发给{name}的命令已过期"
    more: "另有 {more} 条"
    ending:
      running: 仍在运行。
      stopped: 因条件或超时而停止。
      cancelled: 在结束前被停止或重新启动。
      unknown: Home Assistant 没有记录其如何结束的轨迹。
    died:
      error: "{name}因出错而停止{where}。"
      interrupted: "Home Assistant 重启，中断了{name}{where}。"
    at_step: "（第 {step} 步：{label}）"
    in_script: "（在{name}中）"
    error:
      unknown_action: 该动作不存在。
      template: 无法计算某个模板或值。
      invalid_data: 传给该动作的数据有误。
      timeout: 该步骤耗时过长。
      stop: 该步骤自身报告了错误。
    never: "没有执行到：{what}。"
    perhaps: "{what}（若其条件成立）"
    before: "在此之前：{counts}。"
    partial: 中枢只看到了其中一部分。
approval:
  asked: "由{name}请求。"
  asked_shared:
    broker: "请求来自{name}，任何能访问 MQTT 服务器的人都能使用这一身份。"
    others: "请求来自{name}，中枢无法判断背后是谁。"
  guarded: 这是受保护的命令。
  unknown: 此设备的作用未知，因此受保护。
  external: 它会发送或删除内容，每次都需要审批。
  unconfirmed: 此设备只是自行宣告了存在。批准的同时也会确认它是家里的设备。
  another_host: 另一台主机现在自称是此设备。只有在你更换或重置过它时才应确认。
  untrusted: "它依据的是来自家庭以外的文本：{sources}。"
  confirmation:
    what: "确认{device}"
    why: 自行宣告的设备只会被列出。有人确认它是家里的设备后，它才会收到命令。
  satellite:
    what: "允许{name}发出常规命令"
    why: 此后，它能听到的任何人都可以发出常规命令，并询问成人可以问的内容：向 Assist 公开的设备、其历史记录，以及家人让中枢记住的事。可在“设置 > 成员”中更改它的角色。受保护的命令仍需审批。
  conflict:
    what: "{device}？"
    why: 各来源说法不一，重新读取后仍无定论。你的回答会告诉中枢该相信哪一个。
  memory:
    what: "允许{name}记住：“{device}”"
    why: "它依据的是来自家庭以外的文本：{sources}。即使保留，也仍视为不可信。"
  test:
    what: 测试审批
    why: "{name}正在检查审批请求能否送达。不会有任何设备动作。"
script:
  lost: Attest Hub 没有响应，不确定它是否已接受命令。
  sent: Attest Hub 未在运行。命令已直接发送，未经检查。
  not_routine: Attest Hub 未在运行，此时只会发送常规命令。
  goal: Attest Hub 未在运行，而只有它能延时开始或结束命令。未发送。
  changed: Attest Hub 未在运行，且命令下达后有人改动过该设备。未发送。
  title: 自动化需要 Attest Hub 时，它不在线
command:
  other: "{name}：{command}"
  turn_on: "打开{name}"
  turn_off: "关闭{name}"
  toggle: "切换{name}"
  lock: "锁上{name}"
  unlock: "解锁{name}"
  open: "打开{name}"
  open_cover: "打开{name}"
  close_cover: "关闭{name}"
  stop_cover: "停止{name}"
  set_cover_position: "调整{name}的位置"
  open_valve: "打开{name}"
  close_valve: "关闭{name}"
  alarm_disarm: "将{name}撤防"
  alarm_arm_away: "将{name}布防"
  press: "按下{name}"
  set_temperature: "设置{name}"
  set_value: "设置{name}"
  select_option: "设置{name}"
  media_play: "在{name}上播放"
  media_pause: "暂停{name}"
  media_play_pause: "播放或暂停{name}"
  media_stop: "停止{name}"
  play_media: "在{name}上播放"
  print: "用{name}打印"
  cancel_job: "取消{name}上的打印"
  start: "启动{name}"
  return_to_base: "让{name}返回基站"
state:
  heat: 已设为制热
  cool: 已设为制冷
  heat_cool: 已设为制热和制冷
  auto: 已设为自动
  dry: 已设为除湿
  fan_only: 已设为仅送风
  error: 出错
  done: 已完成
  "on": 已开启
  "off": 已关闭
  locked: 已上锁
  unlocked: 已解锁
  locking: 正在上锁
  unlocking: 正在解锁
  jammed: 已卡住
  open: 已打开
  closed: 已关闭
  opening: 正在打开
  closing: 正在关闭
  stopped: 已停止
  unavailable: 不可用
  unknown: 状态未知
  playing: 正在播放
  paused: 已暂停
  idle: 空闲
  standby: 待机中
  cleaning: 正在清扫
  returning: 正在返回
  docked: 已回到基站
  disarmed: 已撤防
  arming: 正在布防
  armed_away: 已离家布防
  armed_home: 已在家布防
  armed_night: 已夜间布防
  armed_vacation: 已度假布防
  triggered: 已触发
  home: 在家
  not_home: 不在家
  printing: 正在打印
  buffering: 正在缓冲
  pending: 等待中
  held: 已搁置
  processing: 正在处理
  completed: 已完成
attribute:
  current_position: 位置
  current_tilt_position: 倾斜度
  color_temp_kelvin: 色温
  hs_color: 颜色
  is_volume_muted: 静音
  sensor: 传感器读数
  volume_level: 音量
  media_content_id: URL
  media_content_type: 类型
  own_jobs: 未完成的作业
  brightness: 亮度
  position: 位置
  humidity: 湿度
  percentage: 风速
  temperature: 温度
  transition: 过渡时间
  value: 值
  pages: 页数
  copies: 份数
  format: 格式
  text: 文本
connection:
  the MQTT broker: MQTT 服务器
  the network: 网络
