<case title="Zero results: a launch that failed unchecked leaves zeros on both sides">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="oversized" on="host">
    <value of="host" is="{{0, 0, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{0, 0, 0, 0, 0, 0}"/>
    <value of="launched" is="false"/>
    <value of="wait" is="cudaSuccess"/>
    <value of="copy" is="cudaSuccess"/>
  </stop>
  <stop at="fitting" on="host">
    <value of="host" is="{{41, 42, 43}, {51, 52, 53}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="launched" is="true"/>
  </stop>
  <output is="oversized=0 launched=0 wait=0 copy=0"/>
  <output is="fitting=53 launched=1"/>
  <output is="status=0"/>
</case>
