<case title="Local arrays have the right length and stride for each element type">
  <stop at="stored" thread="3">
    <value of="flags" is="{false, true, true, false}"/>
    <value of="steps" is="{-44, 300, 88, 0, 0}"/>
    <value of="weights" is="{22, -2.25, 1024, 44.125}"/>
    <value of="totals" is="{44000000000, -7, 9, -44}"/>
    <value of="single" is="{132}"/>
    <value of="weights[index]">
      <on thread="3" is="44.125"/>
      <on thread="4" is="22.5"/>
      <on thread="5" is="-2.25"/>
    </value>
    <type of="steps" is="short [5]"/>
    <type of="totals" is="long long [4]"/>
    <type of="single" is="int [1]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=132"/>
</case>
