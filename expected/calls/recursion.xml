<case title="Each level of a recursion has its own frame and values">
  <stop at="bottom" thread="3">
    <backtrace>
      <frame function="descend" at="bottom"/>
      <frame function="descend" at="recursed"/>
      <frame function="descend" at="recursed"/>
      <frame function="descend" at="recursed"/>
      <frame function="start" at="started"/>
    </backtrace>
    <value of="depth" is="2"/>
    <value of="here" is="184"/>
    <value of="depth" frame="1" is="3"/>
    <value of="here" frame="1" is="164"/>
    <value of="depth" frame="2" is="4"/>
    <value of="here" frame="2" is="134"/>
    <value of="depth" frame="3" is="5"/>
    <value of="here" frame="3" is="94"/>
    <value of="lane" frame="4" is="3"/>
  </stop>
  <stop at="unwound" thread="3">
    <value of="below">
      <on hit="1" is="350"/>
      <on hit="2" is="517"/>
      <on hit="3" is="655"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=754"/>
</case>
