<case title="A backtrace lists every real call with its line">
  <stop at="squared" thread="3">
    <backtrace>
      <frame function="square" at="squared"/>
      <frame function="pad" at="padded"/>
      <frame function="measure" at="measured"/>
      <frame function="survey" at="called"/>
    </backtrace>
    <value of="side">
      <on thread="3" is="90"/>
      <on thread="31" is="146"/>
    </value>
    <value of="area" is="8100"/>
    <value of="width" frame="1" is="88"/>
    <value of="length" frame="2" is="44"/>
    <value of="lane" frame="3" is="3"/>
    <value of="seed" frame="3" is="41"/>
    <arguments frame="2" is="length"/>
  </stop>
  <output is="status=0"/>
  <output is="result=8187"/>
</case>
