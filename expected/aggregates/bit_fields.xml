<case title="Bit-fields are cut from the right bits, and signed ones keep their sign">
  <stop at="stored" thread="3">
    <value of="header" is="{version = 5, delta = -38, urgent = true, length = 5003, channel = 28, address = 0xab0000002c}"/>
    <value of="header.version">
      <on thread="4" is="6"/>
      <on thread="5" is="7"/>
    </value>
    <value of="header.delta">
      <on thread="0" is="-41"/>
      <on thread="31" is="-10"/>
    </value>
    <value of="header.urgent">
      <on thread="4" is="false"/>
      <on thread="5" is="true"/>
    </value>
    <value of="header.length" is="5003"/>
    <value of="header.channel" is="28"/>
    <value of="header.address" is="0xab0000002c"/>
    <type of="header" is="Header"/>
  </stop>
  <output is="status=0"/>
  <output is="result=5142"/>
</case>
