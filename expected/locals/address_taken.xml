<case title="A local changed through its address shows the new value">
  <stop at="dividing" thread="3">
    <pointee of="quotient" is="5"/>
    <pointee of="exact" is="-0.5"/>
    <value of="quotient" frame="1" is="5"/>
    <value of="remainder" frame="1" is="4"/>
    <value of="exact" frame="1" is="-0.5"/>
  </stop>
  <stop at="stored" thread="3">
    <value of="quotient">
      <on thread="3" is="5"/>
      <on thread="31" is="9"/>
    </value>
    <value of="remainder" is="4"/>
    <value of="exact" is="545.5"/>
    <value of="old_quotient" is="-41"/>
  </stop>
  <output is="status=0"/>
  <output is="result=4332"/>
</case>
