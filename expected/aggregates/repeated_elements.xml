<case title="One odd element among many equal ones is not lost">
  <stop at="stored" thread="3">
    <value of="marks">
      <on thread="3" is="{41 &lt;repeats 23 times>, -41, 41 &lt;repeats 40 times>}"/>
      <on thread="31" is="{41 &lt;repeats 51 times>, -41, 41 &lt;repeats 12 times>}"/>
    </value>
    <value of="marks[23]">
      <on thread="3" is="-41"/>
      <on thread="4" is="41"/>
    </value>
    <value of="slots" is="{{owner = 41, load = 0.5} &lt;repeats 15 times>, {owner = 103, load = 0.5}}"/>
    <value of="zeros" is="{0 &lt;repeats 39 times>, 3.5}"/>
    <type of="marks" is="int [64]"/>
    <type of="slots" is="Slot [16]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=0"/>
</case>
