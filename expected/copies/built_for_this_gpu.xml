<case title="Zero results: built for this GPU, the same program runs its kernel">
  <origin>https://forums.developer.nvidia.com/</origin>
  <origin>https://github.com/CoffeeBeforeArch/cuda_programming/issues/11</origin>
  <stop at="stored" thread="2,1">
    <kernel name="fill" grid="1" block="3,2"/>
    <value of="seed" is="41"/>
    <value of="row" is="1"/>
    <value of="column" is="2"/>
  </stop>
  <stop at="launched" on="host">
    <value of="host" is="{{-7, -7, -7}, {-7, -7, -7}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="launch" is="cudaSuccess"/>
  </stop>
  <stop at="copied" on="host">
    <value of="host" is="{{41, 42, 43}, {51, 52, 53}}"/>
    <pointee of="device" memory="device" count="6" is="{41, 42, 43, 51, 52, 53}"/>
    <value of="copy" is="cudaSuccess"/>
  </stop>
  <output is="status=0"/>
  <output is="copied=53 launch=0 copy=0"/>
</case>
