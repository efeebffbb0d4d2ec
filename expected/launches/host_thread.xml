<case title="A kernel launched from a second host thread can be debugged">
  <stop at="filled" thread="3">
    <kernel name="fill" grid="1" block="32"/>
    <value of="seed" is="41"/>
    <value of="value" is="85"/>
  </stop>
  <stop at="finished" on="host">
    <value of="seed" is="40"/>
    <value of="status" is="cudaSuccess"/>
    <pointee of="result" is="126"/>
    <pointee of="out" memory="device" count="4" is="{123, 124, 125, 126}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=126"/>
</case>
