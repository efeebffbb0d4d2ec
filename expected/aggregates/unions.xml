<case title="A union shows the member that was last stored">
  <stop at="stored" thread="3">
    <value of="number" is="{whole = 44000}"/>
    <value of="reused.real">
      <on thread="3" is="44.25"/>
      <on thread="31" is="72.25"/>
    </value>
    <value of="message" is="{kind = 's', payload = {span = {first = 44, last = -88}}}"/>
    <value of="message.payload.span.last" is="-88"/>
    <value of="sizeof(number)" is="8"/>
    <type of="number" is="Payload"/>
    <type of="number.bytes" is="unsigned char [3]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=44204"/>
</case>
