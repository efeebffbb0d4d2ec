<case title="What Thrust put in a device_vector is seen from the host and from a kernel">
  <stop at="squared" thread="3">
    <value of="value">
      <on thread="0" is="41"/>
      <on thread="7" is="62"/>
    </value>
    <value of="values[3]" is="50"/>
    <value of="count" is="8"/>
    <kernel name="square" grid="1" block="8"/>
    <backtrace>
      <frame function="square" at="squared"/>
    </backtrace>
  </stop>
  <stop at="finished" on="host">
    <pointee of="raw" memory="device" count="8" is="{1689, 1944, 2217, 2508, 2817, 3144, 3489, 3852}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=2508"/>
</case>
