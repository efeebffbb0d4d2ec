<case title="Each instance of a kernel template is stopped in and read as itself">
  <stop at="stored" thread="3">
    <value of="step">
      <on hit="1" is="41"/>
      <on hit="2" is="2.5"/>
    </value>
    <value of="levels">
      <on hit="1" is="{123, 164}"/>
      <on hit="2" is="{7.5, 10, 12.5}"/>
    </value>
    <type of="levels" is="int [2]"/>
    <backtrace>
      <frame function="ramp" at="stored"/>
    </backtrace>
  </stop>
  <stop at="stored" thread="3" hit="2">
    <type of="levels" is="double [3]"/>
    <value of="out[3]" is="205"/>
  </stop>
  <breakpoint at="stored" hits="2"/>
  <output is="status=0"/>
  <output is="result=215"/>
</case>
