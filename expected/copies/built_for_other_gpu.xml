<case title="Zero results: a build for another GPU copies back only zeros">
  <origin>https://forums.developer.nvidia.com/</origin>
  <origin>https://github.com/CoffeeBeforeArch/cuda_programming/issues/11</origin>
  <build device-code="other-gpu"/>
  <stop at="launched" on="host">
    <value of="host" is="{{-7, -7, -7}, {-7, -7, -7}}"/>
    <pointee of="device" memory="device" count="6" is="{0, 0, 0, 0, 0, 0}"/>
    <value of="refused" is="true"/>
  </stop>
  <stop at="copied" on="host">
    <value of="host" is="{{0, 0, 0}, {0, 0, 0}}"/>
    <pointee of="device" memory="device" count="6" is="{0, 0, 0, 0, 0, 0}"/>
    <value of="copy" is="cudaSuccess"/>
  </stop>
  <output is="status=0"/>
  <output is="copied=0 refused=1 copy=0"/>
</case>
