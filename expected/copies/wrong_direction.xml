<case title="Zero results: a copy in the wrong direction wipes the device's matrix">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="computed" on="host">
    <value of="host" is="{{0, 0, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
  </stop>
  <stop at="wiped" on="host">
    <value of="host" is="{{0, 0, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{0, 0, 0, 0, 0, 0}"/>
    <value of="copy" is="cudaSuccess"/>
  </stop>
  <stop at="copied" on="host">
    <value of="host" is="{{71, 72, 73}, {81, 82, 83}}"/>
    <pointee of="device" memory="device" count="6" is="{71, 72, 73, 81, 82, 83}"/>
  </stop>
  <output is="wiped=0 error=0"/>
  <output is="copied=83"/>
  <output is="status=0"/>
</case>
