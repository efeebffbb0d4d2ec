<case title="The components of the built-in vector types keep their order">
  <stop at="stored" thread="3">
    <value of="pixel" is="{x = 44, y = 144, z = 200, w = 255}"/>
    <value of="offset" is="{x = -44, y = 13200}"/>
    <value of="cell" is="{x = 44, y = -88, z = 132}"/>
    <value of="point" is="{x = 22, y = -1.25, z = 44.75, w = 8}"/>
    <value of="point.z">
      <on thread="0" is="41.75"/>
      <on thread="31" is="72.75"/>
    </value>
    <value of="range" is="{x = 43.875, y = 44.125}"/>
    <value of="extent" is="{x = 44, y = 6, z = 1}"/>
    <type of="pixel" is="uchar4"/>
    <type of="point" is="float4"/>
    <type of="extent" is="dim3"/>
  </stop>
  <output is="status=0"/>
  <output is="result=13806"/>
</case>
