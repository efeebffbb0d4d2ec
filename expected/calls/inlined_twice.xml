<case title="Each inlined copy of a function has its own values and its own caller">
  <stop at="tripled" thread="3">
    <backtrace>
      <frame function="triple" at="tripled"/>
      <frame function="repeat" at="first"/>
    </backtrace>
    <value of="value">
      <on hit="1" is="44"/>
      <on hit="2" is="38"/>
      <on hit="3" is="182"/>
    </value>
    <value of="tripled">
      <on hit="1" is="132"/>
      <on hit="2" is="114"/>
      <on hit="3" is="546"/>
    </value>
  </stop>
  <stop at="tripled" thread="3" hit="2">
    <backtrace>
      <frame function="triple" at="tripled"/>
      <frame function="repeat" at="second"/>
    </backtrace>
    <value of="first" frame="1" is="176"/>
  </stop>
  <stop at="tripled" thread="3" hit="3">
    <backtrace>
      <frame function="triple" at="tripled"/>
      <frame function="relay" at="relayed"/>
      <frame function="repeat" at="third"/>
    </backtrace>
    <value of="carried" frame="1" is="82"/>
    <value of="second" frame="2" is="152"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1138"/>
</case>
