<case title="Threads at different depths of a mutual recursion have different backtraces">
  <stop at="ended" thread="0">
    <backtrace>
      <frame function="ping" at="ended"/>
      <frame function="pong" at="ponged"/>
      <frame function="ping" at="pinged"/>
      <frame function="rally" at="served"/>
    </backtrace>
    <value of="score" is="148"/>
    <value of="score" frame="1" is="141"/>
    <value of="left" frame="2" is="2"/>
  </stop>
  <stop at="ended" thread="1">
    <backtrace>
      <frame function="ping" at="ended"/>
      <frame function="pong" at="ponged"/>
      <frame function="ping" at="pinged"/>
      <frame function="pong" at="ponged"/>
      <frame function="ping" at="pinged"/>
      <frame function="rally" at="served"/>
    </backtrace>
    <value of="score" is="256"/>
    <value of="score" frame="1" is="249"/>
    <value of="score" frame="2" is="149"/>
    <value of="left" frame="3" is="3"/>
    <value of="left" frame="4" is="4"/>
  </stop>
  <output is="status=0"/>
  <output is="result=314"/>
</case>
