# Translated from the English by a model. No native speaker has checked it.
words:
  language: zh
  numbers: 零, 一, 两, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二
answers:
  "yes": 是(的|), (对|對)(的|), 好(的|), 行, 可以, 要, 嗯, (没|沒)(错|錯), (没问题|沒問題), (当然|當然), ok
  "no": 不, 不(用|要|必|需要)(了|), 不了, 不(是|对|對|好|行|可以), 否, 取消, 算了, (两个|兩個|)都不(要|是|用|)
  thanks: "(谢谢|謝謝)(你|), 多(谢|謝), (谢|謝)了"
  all: 全部(都|)(要|), 所有, (全|)都(要|是|), (两个|兩個)都(要|是|)
  first: 第(一|1)
  second: 第(二|2)
  third: 第(三|3)
  fourth: 第(四|4)
  fifth: 第(五|5)
  small: 的, 那, 这, 這, 个, 個, 盏, 盞, 台, 扇, 在, 里, 裡, 裏, 请, 請, 吧, 啊, 呀
