<case title="Breakpoints in a header's template trigger">
  <origin>https://github.com/NVIDIA/cutlass/issues/372</origin>
  <stop at="added" thread="3">
    <value of="sum">
      <on hit="1" is="500"/>
      <on hit="2" is="632"/>
    </value>
    <value of="term">
      <on hit="1" is="44"/>
      <on hit="2" is="7"/>
    </value>
    <type of="term" is="int"/>
    <backtrace>
      <frame function="add" at="added"/>
      <frame function="accumulate" at="first"/>
    </backtrace>
  </stop>
  <stop at="stored" thread="3" optimised="yes">
    <value of="total">
      <on thread="3" is="653"/>
      <on thread="31" is="737"/>
    </value>
    <backtrace>
      <frame function="accumulate" at="stored"/>
    </backtrace>
  </stop>
  <breakpoint at="added" hits="2"/>
  <breakpoint at="stored" hits="1"/>
  <output is="status=0"/>
  <output is="result=653"/>
</case>
