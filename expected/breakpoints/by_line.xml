<case title="A breakpoint on a line stops each time that the line runs, and never if it does not">
  <stop at="kept" thread="3">
    <value of="candidate">
      <on hit="1" is="41"/>
      <on hit="2" is="43"/>
      <on hit="3" is="45"/>
    </value>
    <value of="sum">
      <on hit="1" is="25"/>
      <on hit="2" is="70"/>
      <on hit="3" is="117"/>
    </value>
  </stop>
  <breakpoint at="tried" hits="5"/>
  <breakpoint at="kept" hits="3"/>
  <output is="status=0"/>
  <output is="result=162"/>
</case>
