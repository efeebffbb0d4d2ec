<case title="Zero results: with no copy back, the results are on the device alone">
  <origin>https://forums.developer.nvidia.com/</origin>
  <origin>https://github.com/NVIDIA/cudf/issues/6317</origin>
  <stop at="uncopied" on="host">
    <value of="host" is="{{0, 0, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <type of="host" is="int [2][3]"/>
    <type of="device" is="int *"/>
  </stop>
  <stop at="copied" on="host">
    <value of="host" is="{{41, 42, 43}, {51, 52, 53}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="copy" is="cudaSuccess"/>
  </stop>
  <output is="status=0"/>
  <output is="uncopied=0"/>
  <output is="copied=53 error=0"/>
</case>
