<case title="A list can be followed from local memory into global memory">
  <stop at="linked" thread="3">
    <value of="head->key" is="44"/>
    <value of="head->next->key" is="88"/>
    <value of="head->next->next->key">
      <on thread="3" is="132"/>
      <on thread="31" is="216"/>
    </value>
    <value of="head->next->next->next" is="nullptr"/>
    <pointee of="middle.next" is="{key = 132, next = nullptr}"/>
    <value of="first.next->key" is="88"/>
    <value of="middle.key" is="88"/>
    <type of="head" is="Node *"/>
    <type of="first.next" is="Node *"/>
    <type of="*head->next" is="Node"/>
  </stop>
  <output is="status=0"/>
  <output is="result=396"/>
</case>
