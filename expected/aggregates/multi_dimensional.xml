<case title="Arrays of two and three dimensions keep their shape">
  <stop at="stored" thread="3">
    <value of="table" is="{{4400, 4401, 4402}, {4410, 4411, 4412}}"/>
    <value of="table[1][2]">
      <on thread="0" is="4112"/>
      <on thread="31" is="7212"/>
    </value>
    <pointee of="last_row" is="{4410, 4411, 4412}"/>
    <value of="cube[1]" is="{{1044, 1045, 1046, 1047}, {1144, 1145, 1146, 1147}, {1244, 1245, 1246, 1247}}"/>
    <value of="cube[0][2]" is="{244, 245, 246, 247}"/>
    <value of="cube[0][1][3]" is="147"/>
    <type of="table" is="int [2][3]"/>
    <type of="cube" is="short [2][3][4]"/>
    <type of="cube[1]" is="short [3][4]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=10058"/>
</case>
