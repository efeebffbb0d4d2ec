<case title="A stop in a specialisation shows that specialisation's line and members">
  <stop at="partial" thread="3">
    <pointee of="this->held" count="2" is="{41, 44}"/>
    <value of="this->count" is="2"/>
    <value of="primary" frame="1" is="{held = 44.5}"/>
    <value of="full" frame="1" is="{held = 0xf3}"/>
    <type of="this->held" is="int *"/>
    <type of="primary.held" frame="1" is="float"/>
    <type of="full.held" frame="1" is="unsigned int"/>
    <type of="full" frame="1" is="Box&lt;bool>"/>
    <backtrace>
      <frame function="open" at="partial"/>
      <frame function="unpack" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=136"/>
</case>
