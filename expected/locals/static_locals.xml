<case title="A static local keeps its value between calls, apart from another of the same name">
  <stop at="deposited" thread="3">
    <value of="balance">
      <on hit="1" is="528"/>
      <on hit="2" is="563"/>
    </value>
    <value of="amount">
      <on hit="1" is="41"/>
      <on hit="2" is="42"/>
    </value>
    <value of="fees" is="{7, 11, 13}"/>
    <type of="balance" is="int"/>
    <type of="fees" is="const short [3]"/>
  </stop>
  <stop at="refunded" thread="3">
    <value of="balance" is="8959"/>
  </stop>
  <output is="status=0"/>
  <output is="result=10133"/>
</case>
