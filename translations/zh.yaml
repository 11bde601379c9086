# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: 语言
    description: 用于回执和通知。留空则使用 Home Assistant 的语言。
  log_level:
    name: 日志级别
    description: 日志的详细程度。设为 debug 时会列出每条命令。
  http:
    name: HTTP API
    description: 使用面板和卡片无需设置此项。
    fields:
      host:
        name: 监听地址
        description: 设为 0.0.0.0 后，其他机器上的程序可凭令牌通过 8099 端口访问 API。
      port:
        name: 端口
        description: "留空则为 8099。未设置地址时，只有 Home Assistant 和其他加载项可以访问。"
  mqtt:
    name: MQTT 服务器
    description: 留空则使用 Mosquitto 加载项。没有 MQTT 服务器，中枢也能工作。
    fields:
      url:
        name: URL
        description: "其他 MQTT 服务器，例如 mqtt://host:1883。"
      username:
        name: 用户名
      password:
        name: 密码
      ca_file:
        name: 证书颁发机构
        description: "用于使用私有颁发机构的 mqtts://：该机构的证书文件，位于本加载项的配置文件夹中，例如 ca.pem。"
      base_topic:
        name: 基础主题
        description: 中枢所有主题的根。留空则为 attest。
  ollama:
    name: Ollama
    description: 可选。中枢自己理解不了的句子交给模型处理。
    fields:
      url:
        name: URL
        description: "Ollama 主机，例如 http://host:11434。"
      model:
        name: 模型
        description: 留空则由中枢从主机已有的模型中选择。
      timeout_s:
        name: 等待秒数
        description: 模型加载后，最多等它多久作答。留空则为 20。
      keep_alive_s:
        name: 模型保持加载的秒数
        description: 留空则模型一直保持加载，以便立即作答。
  discovery:
    name: 设备发现
    description: 查找网络中的音箱、电视和打印机。设备经确认后才会收到命令。
    fields:
      enabled:
        name: 查找设备
      interfaces:
        name: 网络接口
        description: 例如 eth0。留空则使用全部接口。
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: 只要使用同一个 MQTT 服务器，就会自动发现它的设备。
    fields:
      base_topic:
        name: 基础主题
        description: 留空则为 zigbee2mqtt。
  history:
    name: 历史记录
    description: 账本中各类内容的保留时长。
    fields:
      transcript_days:
        name: 对话记录保留天数
        description: 到期后，对中枢说过的话会被抹除。留空则为 30。
      max_mb:
        name: 容量上限（MB）
        description: 超出后会丢弃最早的历史记录。留空则全部保留。
  limits:
    name: 限制
    description: 防止某个自动化向全屋滥发命令。
    fields:
      commands_per_minute:
        name: 每分钟命令数
        description: 按每个请求方计算。留空则为 1200。
  mqtt_gateways:
    name: MQTT 网关
    description: 多个 MQTT 设备共用的无线模块或网桥，以及各自允许的发送速率。
  mqtt_devices:
    name: MQTT 设备
    description: 由中枢直接控制的设备。Home Assistant 自己的实体无需在此添加。
