<case title="A device lambda written in host code shows what it captured there">
  <build flags="--extended-lambda"/>
  <stop at="evaluated" thread="3">
    <value of="x">
      <on thread="3" is="3"/>
      <on thread="31" is="31"/>
    </value>
    <value of="y">
      <on thread="3" is="23.5"/>
      <on thread="31" is="219.5"/>
    </value>
    <value of="bias" is="41"/>
    <value of="line" is="{slope = 7, intercept = 2.5}"/>
    <type of="y" is="double"/>
    <backtrace>
      <frame function="operator()" at="evaluated"/>
      <frame function="for_each_lane" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=98"/>
</case>
