<case title="A read beyond shared memory is reported on its line and thread">
  <fault is="illegal-address" at="read" thread="5">
    <value of="stride" is="100000"/>
    <value of="slot" is="500000"/>
    <value of="tile" is="{41, 42, 43, 44, 45, 46, 47, 48}"/>
  </fault>
</case>
