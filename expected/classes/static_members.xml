<case title="Static members have values, and take no room in the object">
  <stop at="flattened" thread="3">
    <value of="cell" is="{row = 41, column = 3}"/>
    <value of="index" is="495"/>
    <value of="columns" is="12"/>
    <value of="Grid::margin" is="-5"/>
    <value of="cell.spacing" is="0.75"/>
    <value of="sizeof(cell)" is="8"/>
    <arguments is="cell"/>
    <backtrace>
      <frame function="Grid::flatten" at="flattened"/>
      <frame function="locate" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=534"/>
</case>
