<case title="A struct passed to a kernel by value is not garbage">
  <stop at="stored" thread="3">
    <value of="settings" is="{mode = 'm', gain = 2.75, window = {width = 640, height = 480}, taps = {-5, 60, 700}}"/>
    <value of="settings.gain" is="2.75"/>
    <value of="settings.window.height" is="480"/>
    <value of="settings.taps[2]" is="700"/>
    <value of="settings.out[3]" is="44"/>
    <value of="seed" is="41"/>
    <type of="settings" is="Settings"/>
    <type of="settings.taps" is="int [3]"/>
    <arguments is="settings seed"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1385"/>
</case>
