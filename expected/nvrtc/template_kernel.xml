<case title="A template kernel instantiated by NVRTC can be debugged">
  <needs flags="debug"/>
  <build device-code="runtime" libraries="nvrtc cuda"/>
  <stop at="halved" thread="3">
    <backtrace>
      <frame function="halve&lt;double>" at="halved"/>
      <frame function="spread&lt;double>" at="called"/>
    </backtrace>
    <value of="whole" is="47"/>
    <value of="half" is="23.5"/>
    <type of="half" is="double"/>
    <value of="pair" frame="1" is="{41, 47}"/>
    <arguments frame="1" is="out seed"/>
  </stop>
  <output is="compile=0"/>
  <output is="status=0"/>
  <output is="result=182"/>
</case>
