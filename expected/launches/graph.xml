<case title="A graph's kernel stops at each replay, and shows updated arguments">
  <stop at="added" thread="3">
    <kernel name="accumulate" grid="1" block="32"/>
    <backtrace>
      <frame function="accumulate" at="added"/>
    </backtrace>
    <value of="amount">
      <on hit="1" is="41"/>
      <on hit="2" is="41"/>
      <on hit="3" is="541"/>
    </value>
    <value of="before">
      <on hit="2" is="44"/>
      <on hit="3" is="88"/>
    </value>
  </stop>
  <breakpoint at="added" hits="3"/>
  <output is="status=0"/>
  <output is="total=632"/>
</case>
