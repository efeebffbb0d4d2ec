<case title="Restrict-qualified pointer parameters can be followed">
  <stop at="stored" thread="3">
    <pointee of="counts" count="4" is="{41, -52, 63, 74}"/>
    <pointee of="weights" count="2" is="{0.75, 12.5}"/>
    <value of="*mine">
      <on thread="3" is="74"/>
      <on thread="5" is="-52"/>
    </value>
    <value of="out[lane]" is="743"/>
    <value of="mine - counts" is="3"/>
    <type of="*weights" is="const float"/>
    <arguments is="out counts weights"/>
  </stop>
  <output is="status=0"/>
  <output is="result=908"/>
</case>
