<case title="Release flags beside -G do not take away device debug info">
  <needs flags="debug rdc"/>
  <build flags="-O3 -DNDEBUG"/>
  <stop at="tripled" thread="3">
    <backtrace>
      <frame function="triple" at="tripled"/>
      <frame function="grow" at="called"/>
    </backtrace>
    <value of="tripled">
      <on hit="1" is="30"/>
      <on hit="2" is="96"/>
    </value>
    <value of="round" frame="1">
      <on hit="1" is="2"/>
      <on hit="2" is="3"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="total=301"/>
</case>
