<case title="A list built with malloc and new on the device can be followed">
  <stop at="linked" thread="3">
    <pointee of="scratch" count="3" is="{85, 126, 167}"/>
    <value of="scratch[2]">
      <on thread="0" is="164"/>
      <on thread="7" is="171"/>
    </value>
    <value of="head->key">
      <on thread="3" is="44"/>
      <on thread="7" is="48"/>
    </value>
    <value of="head->next->key" is="38"/>
    <value of="head->next->next" is="nullptr"/>
    <value of="head->next == tail" is="true"/>
    <pointee of="tail" is="{key = 38, next = nullptr}"/>
    <type of="head->next" is="Node *"/>
  </stop>
  <output is="status=0"/>
  <output is="result=249"/>
</case>
