<case title="Struct, array and floating-point locals that are never read do not show as zeros">
  <origin>https://forums.developer.nvidia.com/</origin>
  <stop at="last" thread="3">
    <value of="name" is='"locals ok"'/>
    <value of="record" is="{start = 5000000001, end = 6000000002, total = 7000000003, width = 640, height = 480, depth = 24, ratio = 1.75}"/>
    <value of="single" is="3.5"/>
    <value of="precise" is="-1234.0625"/>
    <value of="count" is="27"/>
    <value of="offset" is="-315"/>
    <value of="ready" is="true"/>
    <value of="failed" is="false"/>
    <value of="grade" is="'q'"/>
    <type of="name" is="char [10]"/>
    <type of="record" is="Record"/>
    <locals is="name record single precise count offset ready failed grade"/>
  </stop>
  <output is="status=0"/>
  <output is="result=44"/>
</case>
