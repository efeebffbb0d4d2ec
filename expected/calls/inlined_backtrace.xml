<case title="Functions that are forced inline keep their frames and variables">
  <stop at="clamped" thread="3">
    <backtrace>
      <frame function="clamp_to" at="clamped"/>
      <frame function="brighten" at="brightened"/>
      <frame function="expose" at="called"/>
    </backtrace>
    <value of="value" is="132"/>
    <value of="ceiling" is="114"/>
    <value of="excess">
      <on thread="3" is="18"/>
      <on thread="31" is="74"/>
    </value>
    <arguments is="value ceiling"/>
    <locals is="excess"/>
    <value of="pixel" frame="1" is="44"/>
    <value of="boosted" frame="1" is="132"/>
    <value of="lane" frame="2" is="3"/>
  </stop>
  <output is="status=0"/>
  <output is="result=331"/>
</case>
