<case title="Each thread has its own copy of an array in local memory">
  <stop at="picked" thread="3">
    <value of="history">
      <on thread="3" is="{71, 72, 73, 74, 75, 76}"/>
      <on thread="4" is="{81, 82, 83, 84, 85, 86}"/>
      <on thread="31" is="{351, 352, 353, 354, 355, 356}"/>
    </value>
    <value of="history[pick]">
      <on thread="3" is="73"/>
      <on thread="30" is="346"/>
    </value>
    <value of="table" is="{{85, 92, 99}, {126, 133, 140}}"/>
    <value of="table[1]" is="{126, 133, 140}"/>
    <value of="table[1][2]" is="140"/>
    <type of="history" is="@local int [6]"/>
    <type of="table" is="short [2][3]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=172"/>
</case>
