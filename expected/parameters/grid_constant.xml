<case title="A __grid_constant__ parameter can be read, by name and through its address">
  <needs gpu="sm_70"/>
  <stop at="sampled" thread="3">
    <pointee of="shape" is="{shift = -19, knots = {1.5, 20.25, 300.75}}"/>
    <value of="shape->knots[knot]">
      <on thread="3" is="300.75"/>
      <on thread="4" is="1.5"/>
    </value>
    <value of="curve.shift" frame="1" is="-19"/>
  </stop>
  <stop at="stored" thread="3">
    <value of="curve" is="{shift = -19, knots = {1.5, 20.25, 300.75}}"/>
    <value of="seed" is="41"/>
    <value of="height" is="1184"/>
    <type of="curve" is="const Curve"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1206"/>
</case>
