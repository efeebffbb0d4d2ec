<case title="The list of kernels and threads describes the launch that is running now">
  <stop at="spread" thread="3,2" optimised="yes">
    <kernel name="spread" grid="1" block="6,4"/>
    <threads count="24"/>
    <lanes active="0-23"/>
    <value of="rank" is="15"/>
    <value of="blockDim.y" is="4"/>
  </stop>
  <stop at="folded" thread="3">
    <kernel name="fold" grid="1" block="12"/>
    <threads count="12"/>
    <lanes active="0-11"/>
    <value of="blockDim.x" is="12"/>
    <value of="out[rank + half]" is="56"/>
  </stop>
  <output is="status=0"/>
  <output is="result=100"/>
</case>
